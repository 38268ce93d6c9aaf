core_sources += files(
  'mg-basics.c',
  'mg-random.c',
)
