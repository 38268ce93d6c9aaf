core_sources += files()

subdir('import')
subdir('export')
