core_sources += files(
  'mg-export-json.c',
)
