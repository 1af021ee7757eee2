# Adds to `target` a definition of sconce::ui::embedded::<name>, which holds the bytes of `file`.
function(sconce_embed target name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  if(${file} IS_NEWER_THAN ${source})
    file(READ ${file} hex HEX)
    file(SIZE ${file} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    file(WRITE ${source} "#include \"app/ui/base/embedded.hpp\"\n"
                         "const std::string_view sconce::ui::embedded::${name}{\"${bytes}\", ${size}};\n")
  endif()
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
endfunction()
