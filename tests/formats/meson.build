core_tests += files(
  'test-outline-file.c',
)

subdir('import')
subdir('export')
