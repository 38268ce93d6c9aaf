# The system's Python is the one that has PyGObject.
e2e_python = find_program('/usr/bin/python3', 'python3')
e2e_tests = run_command(
  e2e_python,
  '-c', 'import glob, sys; print(*sorted(glob.glob("test_*.py", root_dir=sys.argv[1])))',
  meson.current_source_dir(),
  check: true,
).stdout().split()

foreach script : e2e_tests
  test(
    'e2e-' + fs.stem(script).substring(5).replace('_', '-'),
    e2e_python,
    args: ['-B', '-m', 'unittest', '-v', fs.stem(script)],
    depends: editor,
    env: {'MACGUFFIN_BUILD_DIR': meson.project_build_root()},
    suite: 'e2e',
    timeout: 600,
    workdir: meson.current_source_dir(),
  )
endforeach
