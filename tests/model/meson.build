core_tests += files(
  'test-adventure.c',
  'test-domain.c',
  'test-edits.c',
  'test-pins.c',
  'test-record.c',
  'test-text.c',
)
