shared_module('frame-log', 'frame-log.c', dependencies: gtk_dep, name_prefix: '')
