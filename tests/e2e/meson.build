python_suites += {'e2e': [editor, cli, translations, desktop_file, metainfo_file]}
subdir('module')
