app_sources += files(
  'mg-play-actions.c',
  'mg-play-chart.c',
  'mg-play-lists.c',
  'mg-play-page.c',
  'mg-play-row.c',
  'mg-transcript.c',
)
