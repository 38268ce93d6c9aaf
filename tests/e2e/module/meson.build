if gtk_dep.version().version_compare('>= 4.10')
  python_suites += {'e2e': [editor, shared_module('mend-atspi', 'mend-atspi.c', dependencies: gtk_dep)]}
endif
