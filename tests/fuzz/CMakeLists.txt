# Only fuzz.sh builds this, with clang. Other builds define it so that it is linted.
add_executable(sconce_fuzz EXCLUDE_FROM_ALL)
sconce_sources(sconce_fuzz ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sconce_fuzz PRIVATE test_support)
target_link_options(sconce_fuzz PRIVATE -fsanitize=fuzzer)
