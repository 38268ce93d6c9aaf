core_tests += files('test-board.c')
