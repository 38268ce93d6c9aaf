app_sources += files(
  'mg-alert.c',
  'mg-file-chooser.c',
  'mg-generate-dialog.c',
)
