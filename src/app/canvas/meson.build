app_sources += files(
  'mg-link-tool.c',
  'mg-marquee-tool.c',
  'mg-minimap.c',
  'mg-move-tool.c',
  'mg-scene-keys.c',
  'mg-scene-pointer.c',
  'mg-scene-proxies.c',
  'mg-scene-view.c',
  'mg-tile-cache.c',
  'mg-viewport-input.c',
  'mg-viewport.c',
  'mg-zoom-controls.c',
)
