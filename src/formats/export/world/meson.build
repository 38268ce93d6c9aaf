core_sources += files('mg-export-maps.c')
