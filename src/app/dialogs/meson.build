app_sources += files(
  'mg-alert.c',
  'mg-export-dialog.c',
  'mg-file-chooser.c',
  'mg-generate-dialog.c',
  'mg-variation.c',
  'mg-variations-dialog.c',
)
