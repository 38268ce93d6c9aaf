core_tests += files('test-world.c')
