core_sources += files(
  'mg-advice.c',
  'mg-check-pins.c',
  'mg-check-play.c',
  'mg-check-shape.c',
  'mg-check-text.c',
  'mg-checks.c',
  'mg-contest.c',
  'mg-exploration.c',
  'mg-pacing.c',
  'mg-play.c',
  'mg-playtest.c',
  'mg-problem.c',
  'mg-report.c',
  'mg-search.c',
  'mg-story.c',
  'mg-telling.c',
)

subdir('world')
subdir('stages')
