find_package(GTest REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
include(GoogleTest)

add_library(test_support STATIC)
sconce_sources(test_support support)
target_compile_definitions(test_support PRIVATE SCONCE_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC sconce_core)

function(sconce_tests name)
  add_executable(${name}_tests)
  sconce_sources(${name}_tests ${name} <gmock/gmock.h> <fmt/format.h>)
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock GTest::gtest_main ${ARGN})
  # The code under test is optimised; the tests themselves only need to compile quickly.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

sconce_tests(core PNG::PNG PkgConfig::stb)
sconce_tests(cli)
add_dependencies(cli_tests sconce)
target_compile_definitions(cli_tests PRIVATE SCONCE_COMMAND="$<TARGET_FILE:sconce>")

include(console/console.cmake)

if(SCONCE_EDITOR)
  sconce_tests(editor sconce_editor)
  sconce_tests(ui sconce_ui)
  add_test(NAME Window.Smoke COMMAND xvfb-run -a -s "-screen 0 1440x900x24" bash ${CMAKE_CURRENT_SOURCE_DIR}/smoke/window.sh
                                     ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  set_tests_properties(Window.Smoke PROPERTIES TIMEOUT 120)
endif()

if(SCONCE_EDITOR AND SCONCE_BENCH)
  find_package(benchmark REQUIRED)
  pkg_check_modules(peers REQUIRED IMPORTED_TARGET allegro osmesa pixman-1 sdl2)
  add_executable(sconce_bench EXCLUDE_FROM_ALL)
  sconce_sources(sconce_bench bench)
  target_link_libraries(sconce_bench PRIVATE test_support sconce_ui PkgConfig::peers benchmark::benchmark_main)
endif()
