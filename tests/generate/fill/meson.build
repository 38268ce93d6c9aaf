core_tests += files('test-fill-session.c', 'test-fill.c')
