pack_resources = gnome.compile_resources('mg-pack-resources', 'packs.gresource.xml', c_name: 'mg_pack')
