core_sources += files(
  'mg-board-grid.c',
  'mg-board-population.c',
  'mg-board-recipe.c',
  'mg-board-skeleton.c',
  'mg-board.c',
  'mg-mask.c',
)
