app_sources += files('mg-board-preview.c', 'mg-stages-actions.c', 'mg-stages-page.c')
