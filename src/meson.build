# Includes point only up this list, and only app/ knows GTK.
core_sources = [pack_resources]
subdir('model')
subdir('analysis')
subdir('generate')
subdir('layout')
subdir('render')
subdir('formats')
subdir('pipeline')

core_deps = [gio_dep, json_dep, pangocairo_dep, xml_dep, cgraph_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library(
    'macguffin-core',
    core_sources,
    dependencies: core_deps,
    include_directories: includes,
  ),
  dependencies: core_deps,
  include_directories: includes,
)

subdir('cli')
subdir('app')
