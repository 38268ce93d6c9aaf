drawings = static_library('drawings', 'drawings.c', dependencies: core_dep)

foreach name : ['test-layout-fresh', 'test-layout-mend', 'test-layout-parts']
  test(
    name,
    executable(name, name + '.c', link_with: drawings, dependencies: core_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach

core_tests += files('test-arrange.c')
