app_sources += files(
  'mg-entry-form.c',
  'mg-library-commands.c',
  'mg-library-page.c',
  'mg-packs-form.c',
  'mg-shelf-index.c',
  'mg-tag-form.c',
)
