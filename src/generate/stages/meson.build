core_sources += files('mg-stage-floor.c', 'mg-stage-plan.c', 'mg-stage-ways.c', 'mg-stages.c')
