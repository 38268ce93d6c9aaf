core_sources += files()

subdir('board')
subdir('fill')
subdir('stages')
subdir('world')
