core_sources += files(
  'mg-complete.c',
  'mg-export.c',
  'mg-no-fill.c',
  'mg-open.c',
)

subdir('arrange')
