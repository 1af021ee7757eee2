# A program that links a sanitized library would need the same options.
if(NOT SCONCE_SANITIZE)
  add_test(NAME Library.InstalledGameDrawsAsTheCommandDoes
           COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/game.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(Library.InstalledGameDrawsAsTheCommandDoes PROPERTIES TIMEOUT 300 ENVIRONMENT
                       "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endif()

# This target is never built. It gives clang-tidy and editors a command for the example.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include/sconce)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/core ${CMAKE_CURRENT_BINARY_DIR}/include/sconce/core SYMBOLIC)
add_library(example_game OBJECT EXCLUDE_FROM_ALL)
target_sources(example_game PRIVATE ${PROJECT_SOURCE_DIR}/examples/game/main.cpp)
set_target_properties(example_game PROPERTIES UNITY_BUILD OFF)
target_include_directories(example_game PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(example_game PRIVATE sconce_core)
