app_sources += files('mg-board-preview.c')
