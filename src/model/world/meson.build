core_sources += files('mg-world-types.c')
