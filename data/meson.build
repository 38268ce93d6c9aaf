subdir('packs')
subdir('schemas')

desktop_file = i18n.merge_file(
  input: f'@app_id@.desktop.in',
  output: f'@app_id@.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: f'@app_id@.metainfo.xml.in',
  output: f'@app_id@.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(f'@app_id@.mime.xml', rename: f'@app_id@.xml', install_dir: datadir / 'mime' / 'packages')
install_data(
  'macguffin-cli.bash',
  rename: 'macguffin-cli',
  install_dir: datadir / 'bash-completion' / 'completions',
)
install_man('man/macguffin.1', 'man/macguffin-cli.1')
install_subdir('icons/hicolor', install_dir: datadir / 'icons')

icon_resources = gnome.compile_resources(
  'mg-icon-resources',
  'icons/icons.gresource.xml',
  c_name: 'mg_icon',
  source_dir: 'icons',
)

# A machine that lacks one of these tools has no such cache to keep.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
