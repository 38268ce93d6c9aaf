python_suites += {'e2e': [editor]}
subdir('module')
