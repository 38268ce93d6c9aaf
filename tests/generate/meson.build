core_tests += files()

subdir('board')
subdir('fill')
subdir('stages')
subdir('world')
