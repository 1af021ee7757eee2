if(SCONCE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Gives `target` every source under `folder`, our warnings, and the headers that follow as precompiled ones.
function(sconce_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  # A unity build makes one unit of each folder.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  set(groups "")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${parent} group)
    if(source MATCHES "_simd\\.cpp$")
      # Highway includes such a file again for each instruction set.
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    else()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
      list(APPEND groups ${group})
    endif()
  endforeach()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  # Structs here are filled by naming only the members that differ from their defaults.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                           $<$<BOOL:${SCONCE_WERROR}>:-Werror>)
  # Fused multiply-adds would round differently from one processor to the next.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Later ones suspect any reference that a temporary gives, though a view such as `stage.settings()` owns nothing.
    target_compile_options(${target} PRIVATE -Wno-dangling-reference)
  endif()
  # Precompiling for a single unit costs more than it saves.
  list(REMOVE_DUPLICATES groups)
  list(LENGTH groups units)
  if(ARGN AND (units GREATER 1 OR NOT CMAKE_UNITY_BUILD))
    target_precompile_headers(${target} PRIVATE <algorithm> <any> <filesystem> <functional> <map> <memory> <optional>
                              <set> <span> <string> <unordered_map> <variant> <vector> ${ARGN})
  endif()
endfunction()
