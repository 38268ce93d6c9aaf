core_tests += files('test-painter.c', 'test-scene.c')
