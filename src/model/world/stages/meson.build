core_sources += files('mg-stage-types.c')
