core_tests += files(
  'test-import-dot.c',
  'test-import-drawio.c',
  'test-import-graphml.c',
  'test-import-mermaid.c',
  'test-import-rules.c',
  'test-import-tables.c',
)
