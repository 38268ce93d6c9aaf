core_sources += files(
  'mg-map.c',
  'mg-noise.c',
  'mg-terrain.c',
  'mg-tile-rows.c',
  'mg-world-types.c',
  'mg-world.c',
)

subdir('stages')
