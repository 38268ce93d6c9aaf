core_sources += files('mg-decision.c')

subdir('board')
subdir('fill')
subdir('stages')
subdir('world')
