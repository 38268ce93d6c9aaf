core_sources += files()

subdir('map')
