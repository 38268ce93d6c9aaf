core_sources += files(
  'mg-export-drawing.c',
  'mg-export-map-picture.c',
  'mg-export-maps.c',
  'mg-export-tiled.c',
)
