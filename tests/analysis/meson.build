core_tests += files(
  'test-exploration.c',
  'test-report.c',
)
