cmake_policy(VERSION 3.22)

# Sets `variable` to the system package that owns the files which match `pattern`.
function(sconce_owner variable pattern)
  execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owners RESULT_VARIABLE failed ERROR_QUIET)
  if(failed OR NOT owners MATCHES "^([a-z0-9.+-]+):")
    message(FATAL_ERROR "Licence notices come from dpkg's packages, and no single one owns ${pattern}")
  endif()
  set(${variable} ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

# Installs, in `documents`, the licence notice of whatever owns each pattern of `compiled_in` and each library in
# `bundled`, and the licence texts that those refer to. Both folders are relative to the prefix; `prefixes` are the
# system's.
function(sconce_install_notices documents bundled compiled_in prefixes)
  set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
  file(GLOB libraries RELATIVE ${root}/${bundled} ${root}/${bundled}/*)
  list(TRANSFORM libraries PREPEND "*/")
  set(packages "")
  foreach(pattern IN LISTS compiled_in libraries)
    sconce_owner(package ${pattern})
    list(APPEND packages ${package})
  endforeach()
  list(REMOVE_DUPLICATES packages)
  list(SORT packages)

  set(folder ${CMAKE_INSTALL_PREFIX}/${documents})
  file(INSTALL ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/copyright DESTINATION ${folder})
  foreach(package IN LISTS packages)
    # A package's folder of documents may be a link to another's.
    find_file(notice_${package} share/doc/${package}/copyright PATHS ${prefixes} NO_DEFAULT_PATH NO_CACHE REQUIRED)
    file(REAL_PATH ${notice_${package}} notice)
    file(INSTALL ${notice} DESTINATION ${folder}/licences RENAME ${package}.txt)
    file(READ ${notice} text)
    string(REGEX MATCHALL "/[a-z/]+/common-licenses/[A-Za-z0-9.+-]*[A-Za-z0-9]" full_texts "${text}")
    foreach(full_text IN LISTS full_texts)
      if(EXISTS ${full_text})
        file(INSTALL ${full_text} DESTINATION ${folder}/licences/common-licenses FOLLOW_SYMLINK_CHAIN)
      endif()
    endforeach()
  endforeach()
endfunction()
