core_tests += files('test-roller.c')

subdir('board')
subdir('fill')
subdir('stages')
subdir('world')
