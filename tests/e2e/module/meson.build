if gtk_dep.version().version_compare('>= 4.10')
  mend_atspi = shared_module('mend-atspi', 'mend-atspi.c', dependencies: gtk_dep)
  python_suites += {'e2e': python_suites['e2e'] + [mend_atspi]}
endif
