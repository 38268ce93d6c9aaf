test(
  'test-fuzz-replay',
  executable('test-fuzz-replay', 'test-fuzz-replay.c', 'mg-fuzz.c', dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 300,
)

# tests/fuzz/run sets up a build in which all the code is instrumented for this. Any other build
# only compiles it, so that the linters see it.
fuzzer = static_library('fuzzer', 'fuzzer.c', 'mg-fuzz.c', dependencies: core_dep)
if get_option('fuzz')
  executable('fuzzer', link_whole: fuzzer, dependencies: core_dep, link_args: '-fsanitize=fuzzer')
endif
