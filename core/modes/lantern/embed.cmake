set(folder ${PROJECT_SOURCE_DIR}/assets/lantern)
sconce_embed(sconce_core sconce::lantern::embedded::scene ${folder}/scene.glb)
sconce_embed(sconce_core sconce::lantern::embedded::vertex_shader ${folder}/lantern.vert)
sconce_embed(sconce_core sconce::lantern::embedded::fragment_shader ${folder}/lantern.frag)
