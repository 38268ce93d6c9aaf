# These need no display.
foreach source : files('test-document.c', 'test-storage.c')
  test(
    fs.stem(source),
    executable(fs.stem(source), source, dependencies: app_dep),
    env: isolated_env,
    protocol: 'tap',
    suite: 'app',
    timeout: 300,
  )
endforeach

executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
