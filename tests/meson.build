fs = import('fs')
# The system's own Python has the modules that the distribution packages.
python = find_program('/usr/bin/python3', 'python3')

lsan_options = 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp'

test_env = environment(
  {
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': lsan_options,
  },
)

support_dep = declare_dependency(
  link_with: static_library('test-support', 'support/mg-test.c', dependencies: core_dep),
  dependencies: core_dep,
  include_directories: '.',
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
    executable(fs.stem(source), source, dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach

# A folder of unittest files is a suite, here with the programs that it runs.
python_suites = {'cli': [cli, write_schema], 'project': [cli]}
subdir('app')
subdir('e2e')
subdir('bench')
subdir('fuzz')

foreach suite, programs : python_suites
  folder = meson.current_source_dir() / suite
  scripts = run_command(
    python,
    '-c', 'import glob, sys; print(*sorted(glob.glob("test_*.py", root_dir=sys.argv[1])))',
    folder,
    check: true,
  ).stdout().split()

  foreach script : scripts
    test(
      suite + '-' + fs.stem(script).substring(5).replace('_', '-'),
      python,
      args: ['-B', '-m', 'unittest', '-v', fs.stem(script)],
      depends: programs,
      env: {'MACGUFFIN_BUILD_DIR': meson.project_build_root(), 'LSAN_OPTIONS': lsan_options},
      suite: suite,
      timeout: 600,
      workdir: folder,
    )
  endforeach
endforeach
