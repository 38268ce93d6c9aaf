core_sources += files(
  'mg-basics.c',
  'mg-metrics.c',
  'mg-outline-types.c',
  'mg-random.c',
)

subdir('world')
