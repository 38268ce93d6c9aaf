app_sources += files(
  'mg-chart-forms.c',
  'mg-inspector-actions.c',
  'mg-inspector.c',
  'mg-link-ends.c',
  'mg-port-rows.c',
  'mg-record-form.c',
  'mg-record-rows.c',
)
