fs = import('fs')

test_env = environment(
  {
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
  },
)

core_tests = []
subdir('model')
subdir('analysis')
subdir('generate')
subdir('layout')
subdir('render')
subdir('formats')
subdir('pipeline')
subdir('packs')

foreach source : core_tests
  test(
    fs.stem(source),
    executable(fs.stem(source), source, dependencies: core_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach

subdir('app')
subdir('e2e')
subdir('bench')
subdir('fuzz')
