core_sources += files(
  'mg-hubs.c',
  'mg-land-regions.c',
  'mg-land-roads.c',
  'mg-land-sites.c',
  'mg-land-terrain.c',
  'mg-land.c',
)
