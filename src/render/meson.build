core_sources += files(
  'mg-alignment.c',
  'mg-captions.c',
  'mg-card-painter.c',
  'mg-chart-scene.c',
  'mg-edge-painter.c',
  'mg-icons.c',
  'mg-lettering.c',
  'mg-painter.c',
  'mg-palette.c',
  'mg-picture.c',
  'mg-scene-motion.c',
  'mg-scene-walk.c',
  'mg-scene.c',
  'mg-sketch.c',
)

subdir('map')
subdir('board')
subdir('stages')
