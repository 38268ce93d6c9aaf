core_sources += files(
  'mg-map-art.c',
  'mg-map-colors.c',
  'mg-map-ground.c',
  'mg-map-labels.c',
  'mg-map-layers.c',
  'mg-map-scenery.c',
  'mg-sprites.c',
  'mg-tileset.c',
  'mg-trace.c',
)
