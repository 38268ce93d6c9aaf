core_sources += files(
  'mg-json-parser.c',
  'mg-json-writer.c',
  'mg-outline-file.c',
  'mg-packs.c',
  'mg-record-reader.c',
  'mg-record-writer.c',
  'mg-text-file.c',
)

subdir('import')
subdir('export')
