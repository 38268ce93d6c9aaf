core_sources += files(
  'mg-reach.c',
  'mg-tour.c',
  'mg-world-check.c',
)
