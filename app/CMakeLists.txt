find_package(CLI11 REQUIRED)

add_executable(sconce)
sconce_sources(sconce cli)
target_compile_definitions(sconce PRIVATE SCONCE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sconce PRIVATE sconce_core CLI11::CLI11)
