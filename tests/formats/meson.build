core_tests += files()

subdir('import')
subdir('export')
