core_tests += files('test-classic-pack.c')
