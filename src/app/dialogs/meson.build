app_sources += files(
  'mg-alert.c',
  'mg-file-chooser.c',
)
