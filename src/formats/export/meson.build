core_sources += files(
  'mg-export-dialogue-table.c',
  'mg-export-dot.c',
  'mg-export-drawing.c',
  'mg-export-graphml.c',
  'mg-export-json.c',
  'mg-export-markdown.c',
  'mg-export-mermaid.c',
  'mg-export-picture.c',
  'mg-export-sheets.c',
  'mg-export-support.c',
  'mg-story-languages.c',
  'mg-story.c',
)

subdir('stages')
subdir('world')
