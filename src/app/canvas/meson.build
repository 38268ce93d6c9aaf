app_sources += files(
  'mg-tile-cache.c',
  'mg-viewport-input.c',
  'mg-viewport.c',
  'mg-zoom-controls.c',
)
