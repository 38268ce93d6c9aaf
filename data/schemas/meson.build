install_data(
  'macguffin-adventure.schema.json',
  'macguffin-outline.schema.json',
  'macguffin-pack.schema.json',
  install_dir: datadir / meson.project_name() / 'schemas',
)
