# Each folder is one resource bundle. The editor loads every style sheet that a bundle puts under
# css/, and finds every icon that it puts under icons/scalable/actions/.
ui_resources = []
foreach part : [
  'canvas',
  'dialogs',
  'inspector',
  'library',
  'play',
  'script',
  'sidebar',
  'stages',
  'widgets',
  'window',
  'world',
]
  ui_resources += gnome.compile_resources(
    f'mg-@part@-resources',
    part / f'@part@.gresource.xml',
    c_name: f'mg_@part@',
    source_dir: part,
  )
endforeach

ui_resources += gnome.compile_resources(
  'mg-sample-resources',
  '../data/samples/samples.gresource.xml',
  c_name: 'mg_sample',
  source_dir: '../data/samples',
)
