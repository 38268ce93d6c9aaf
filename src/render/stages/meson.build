core_sources += files('mg-network-scene.c')
