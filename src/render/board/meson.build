core_sources += files('mg-board-painter.c')
