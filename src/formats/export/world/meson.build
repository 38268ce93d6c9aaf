core_sources += files(
  'mg-export-map-picture.c',
  'mg-export-maps.c',
  'mg-export-tiled.c',
)
