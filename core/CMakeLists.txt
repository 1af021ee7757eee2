find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(tinyobjloader REQUIRED IMPORTED_TARGET tinyobjloader)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(sconce_core STATIC)
sconce_sources(sconce_core ${CMAKE_CURRENT_SOURCE_DIR} <fmt/format.h>)
target_link_libraries(sconce_core PUBLIC fmt::fmt glm::glm hwy::hwy nlohmann_json::nlohmann_json
                                  PRIVATE GIF::GIF PNG::PNG pugixml::pugixml PkgConfig::stb PkgConfig::tinygltf
                                          PkgConfig::tinyobjloader PkgConfig::zstd Threads::Threads ZLIB::ZLIB)
target_compile_definitions(sconce_core PUBLIC HWY_WANT_AVX3_DL)

include(${PROJECT_SOURCE_DIR}/assets/console/players.cmake)

# A mode may embed files of its own.
file(GLOB mode_embeds CONFIGURE_DEPENDS modes/*/embed.cmake)
foreach(script IN LISTS mode_embeds)
  include(${script})
endforeach()
