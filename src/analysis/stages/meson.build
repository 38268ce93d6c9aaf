core_sources += files('mg-check-stage-pins.c', 'mg-check-stages.c', 'mg-stage-walk.c')
