core_sources += files('mg-export-stages.c')
