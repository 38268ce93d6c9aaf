app_sources += files('mg-play-page.c')
