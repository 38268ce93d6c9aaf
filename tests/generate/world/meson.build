core_tests += files(
  'test-map-art.c',
  'test-world.c',
)
