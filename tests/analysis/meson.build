core_tests += files(
  'test-exploration.c',
  'test-playtest.c',
  'test-report.c',
  'test-search.c',
)
