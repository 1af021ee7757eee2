# The .deb and the archive. They add two components that a plain install leaves out: `bundled` and `notices`.

# The archive carries the shared libraries that a desktop may lack. The graphics driver loads into the same process,
# so whatever it uses too must be the system's own.
set(bundled lib/sconce)
install(RUNTIME_DEPENDENCY_SET shared_libraries
        PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|stdc\\+\\+|gcc_s|z|zstd)\\.so" "^lib(X|xcb|GL|EGL|OpenGL|wayland)"
        LIBRARY DESTINATION ${bundled} COMPONENT bundled EXCLUDE_FROM_ALL)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../${bundled} INSTALL_RPATH_USE_LINK_PATH ON
                                             BUILD_WITH_INSTALL_RPATH ON)
foreach(program IN LISTS programs)
  # RPATH, unlike RUNPATH, also serves the libraries that those libraries need.
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

# One file from each thing that is compiled into the programs, in whole or as inline code.
set(compiled_in ${SCONCE_REGULAR_FONT} ${SCONCE_BOLD_FONT} ${SCONCE_ICON_FONT} ${SCONCE_GLAD}
                ${SCONCE_IMGUI_BACKENDS}/imgui_impl_glfw.h)
foreach(header CLI/CLI.hpp fmt/format.h glm/glm.hpp hwy/highway.h nlohmann/json.hpp pugixml.hpp stb/stb_image.h
               tiny_gltf.h tiny_obj_loader.h)
  list(APPEND compiled_in */include/${header})
endforeach()
install(CODE "include([[${CMAKE_CURRENT_SOURCE_DIR}/notices.cmake]])
              sconce_install_notices([[${documents}]] ${bundled} [[${compiled_in}]] [[${CMAKE_SYSTEM_PREFIX_PATH}]])"
        COMPONENT notices EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/each_package.cmake)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_NAME sconce)
set(CPACK_PACKAGE_FILE_NAME sconce-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Sconce project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION "Sconce links art from Aseprite and Tiled and lays lighting over it, in six modes.
It exports data, runtimes, and PC Engine and Mega Drive ROMs that match its
preview. This package has the editor, the sconce command and example projects.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads these as it runs, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libxcursor1, libxrandr2")
include(CPack)
