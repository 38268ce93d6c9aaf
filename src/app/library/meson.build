app_sources += files(
  'mg-catalogue.c',
  'mg-entry-form.c',
  'mg-library-commands.c',
  'mg-library-page.c',
  'mg-packs-form.c',
  'mg-tag-edits.c',
  'mg-tag-form.c',
)
