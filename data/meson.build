subdir('packs')
subdir('schemas')
