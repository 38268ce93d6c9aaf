test(
  'test-fuzz-replay',
  executable('test-fuzz-replay', 'test-fuzz-replay.c', 'mg-fuzz.c', dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 300,
)

# tests/fuzz/run sets up a build in which all the code is instrumented for this.
if get_option('fuzz')
  executable(
    'fuzzer',
    'fuzzer.c',
    'mg-fuzz.c',
    dependencies: core_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif
