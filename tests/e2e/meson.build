python_suites += {'e2e': [editor, cli, translations]}
subdir('module')
