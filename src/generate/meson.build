core_sources += files('mg-decision.c', 'mg-roller.c', 'mg-rolls.c', 'mg-variable.c')

subdir('board')
subdir('fill')
subdir('stages')
subdir('world')
