# Run as a script, this writes SOURCE, which defines SYMBOL as the bytes of FILE.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${FILE} hex HEX)
  file(SIZE ${FILE} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(REGEX MATCH "(.*)::(.*)" parts ${SYMBOL})
  file(WRITE ${SOURCE} "#include <string_view>
namespace ${CMAKE_MATCH_1} {
extern const std::string_view ${CMAKE_MATCH_2}{\"${bytes}\", ${size}};
}
")
  return()
endif()

# Adds to `target` a definition of `symbol`, an `extern const std::string_view` that holds the bytes of `file`.
# The file may be one that the build makes. Call it from the folder that made the target.
function(sconce_embed target symbol file)
  string(REPLACE "::" "_" name ${symbol})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DFILE=${file} -DSOURCE=${source} -DSYMBOL=${symbol}
                             -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
endfunction()
