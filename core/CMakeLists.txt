find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_library(sconce_core STATIC)
sconce_sources(sconce_core . <fmt/format.h>)
target_link_libraries(sconce_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json
                                  PRIVATE GIF::GIF PNG::PNG pugixml::pugixml PkgConfig::stb)
