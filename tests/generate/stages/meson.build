core_tests += files('test-stages.c')
