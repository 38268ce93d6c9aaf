core_sources += files(
  'mg-complete.c',
  'mg-export.c',
  'mg-open.c',
)

subdir('arrange')
