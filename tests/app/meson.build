# GLib has no frame pointers, and lsan.supp has to see g_set_user_dirs() in the stack.
app_env = test_env
app_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

# These need no display.
foreach source : files('test-document.c', 'test-storage.c')
  test(
    fs.stem(source),
    executable(fs.stem(source), source, dependencies: app_dep),
    env: app_env,
    protocol: 'tap',
    suite: 'app',
    timeout: 300,
  )
endforeach

executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
