app_sources += files(
  'mg-dialogue-section.c',
  'mg-script-field.c',
  'mg-script-style.c',
  'mg-speakers.c',
)
