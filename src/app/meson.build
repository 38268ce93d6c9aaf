app_sources = files(
  'mg-application.c',
  'mg-document-jobs.c',
  'mg-document-selection.c',
  'mg-document-settle.c',
  'mg-document-view.c',
  'mg-document.c',
  'mg-draft-keeper.c',
  'mg-generators.c',
  'mg-notice-bar.c',
  'mg-pane.c',
  'mg-recovery.c',
  'mg-release.c',
  'mg-saved-draft.c',
  'mg-settings.c',
  'mg-storage.c',
  'mg-theme.c',
  'mg-welcome-page.c',
  'mg-window-edit.c',
  'mg-window-export.c',
  'mg-window-generate.c',
  'mg-window-open.c',
  'mg-window-panes.c',
  'mg-window-save.c',
  'mg-window.c',
)
subdir('canvas')
subdir('dialogs')
subdir('inspector')
subdir('library')
subdir('play')
subdir('script')
subdir('sidebar')
subdir('stages')
subdir('widgets')
subdir('world')

# Linked whole, as nothing refers to the resources by name.
app_deps = [core_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  link_whole: static_library(
    'macguffin-app',
    app_sources,
    icon_resources,
    ui_resources,
    dependencies: app_deps,
  ),
  dependencies: app_deps,
)

# A compiled copy beside the program lets it run without being installed.
settings_schema = meson.project_source_root() / 'data' / f'@app_id@.gschema.xml'
compiled_schema = custom_target(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
)
install_data(settings_schema, install_dir: datadir / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

editor = executable('macguffin', 'main.c', compiled_schema, dependencies: app_dep, install: true)
