cli = executable(
  'macguffin-cli',
  files('main.c', 'mg-commands.c', 'mg-print-report.c'),
  dependencies: core_dep,
  install: true,
)
