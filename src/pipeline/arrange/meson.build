core_sources += files('mg-arrange.c')
