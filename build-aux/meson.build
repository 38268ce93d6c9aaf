write_schema = executable('write-schema', 'write-schema.c', dependencies: core_dep)

run_target(
  'update-schemas',
  command: [
    'sh',
    '-c', 'for root in outline pack; do "$0" $root >"$1/macguffin-$root.schema.json"; done',
    write_schema,
    meson.project_source_root() / 'data' / 'schemas',
  ],
)
