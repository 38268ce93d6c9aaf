core_sources += files('mg-curve.c', 'mg-layout.c')
