core_sources += files('mg-network.c', 'mg-stage-edits.c', 'mg-stage-types.c')
