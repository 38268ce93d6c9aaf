app_sources += files(
  'mg-map-view-input.c',
  'mg-map-view-marks.c',
  'mg-map-view.c',
  'mg-regrower.c',
  'mg-world-page-actions.c',
  'mg-world-page-card.c',
  'mg-world-page.c',
)
