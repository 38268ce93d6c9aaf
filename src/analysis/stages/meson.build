core_sources += files()
