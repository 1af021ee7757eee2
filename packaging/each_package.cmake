# CPack reads this once for each kind of package. The notices come last, since they cover what was bundled.
set(components programs bundled notices)
if(CPACK_GENERATOR STREQUAL "DEB")
  list(REMOVE_ITEM components bundled)
endif()
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_INSTALL_CMAKE_PROJECTS "")
foreach(component IN LISTS components)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Sconce ${component} /)
endforeach()
# Whatever the packager's umask, every user must be able to open the folders.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
