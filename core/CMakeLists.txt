set(sconce_find_options REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/core_dependencies.cmake)
find_package(glm REQUIRED)

add_library(sconce_core STATIC)
sconce_sources(sconce_core ${CMAKE_CURRENT_SOURCE_DIR} <fmt/format.h>)
target_compile_features(sconce_core PUBLIC cxx_std_20)
# The editor and the tests also include headers that are not installed, and those use fmt, glm and Highway.
target_link_libraries(sconce_core PUBLIC $<BUILD_INTERFACE:fmt::fmt> $<BUILD_INTERFACE:glm::glm> $<BUILD_INTERFACE:hwy::hwy>
                                         nlohmann_json::nlohmann_json
                                  PRIVATE fmt::fmt GIF::GIF hwy::hwy PNG::PNG pugixml::pugixml PkgConfig::sconce_stb
                                          PkgConfig::sconce_tinygltf PkgConfig::sconce_tinyobjloader
                                          PkgConfig::sconce_libzstd Threads::Threads ZLIB::ZLIB)
target_compile_definitions(sconce_core PUBLIC $<BUILD_INTERFACE:HWY_WANT_AVX3_DL>)

include(${PROJECT_SOURCE_DIR}/assets/console/players.cmake)

set(lantern ${PROJECT_SOURCE_DIR}/assets/lantern)
sconce_embed(sconce_core sconce::lantern::embedded::scene ${lantern}/scene.glb)
sconce_embed(sconce_core sconce::lantern::embedded::vertex_shader ${lantern}/lantern.vert)
sconce_embed(sconce_core sconce::lantern::embedded::fragment_shader ${lantern}/lantern.frag)
