# What is installed, in two components: `programs`, which the packages hold, and `library`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sconce)
set_target_properties(sconce_core PROPERTIES EXPORT_NAME core)
install(TARGETS sconce_core EXPORT SconceTargets COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT SconceTargets NAMESPACE Sconce:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(SconceConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES SconceConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SconceConfigVersion.cmake ../cmake/core_dependencies.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(CODE "include([[${CMAKE_CURRENT_SOURCE_DIR}/headers.cmake]])
              sconce_install_headers([[${CMAKE_CURRENT_BINARY_DIR}/headers]] [[${CMAKE_INSTALL_INCLUDEDIR}]])"
        COMPONENT library)

set(programs "")
foreach(program sconce sconce-editor)
  if(TARGET ${program})
    list(APPEND programs ${program})
  endif()
endforeach()
if(NOT programs)
  return()
endif()

install(TARGETS ${programs} RUNTIME_DEPENDENCY_SET shared_libraries RUNTIME COMPONENT programs)
# The editor looks for its examples from its own folder, so that an installed tree can move.
cmake_path(SET data NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/sconce)
install(DIRECTORY ../projects DESTINATION ${data} COMPONENT programs)
install(DIRECTORY ../assets/export/ DESTINATION ${data}/schemas COMPONENT programs)
install(FILES ../assets/project.schema.json DESTINATION ${data}/schemas COMPONENT programs)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/sconce)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${documents} COMPONENT programs)
install(DIRECTORY ../docs ../examples DESTINATION ${documents} COMPONENT programs)

if(SCONCE_EDITOR)
  install(FILES sconce.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT programs)
  install(FILES sconce.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages COMPONENT programs)
  install(FILES ../assets/icon.png RENAME sconce.png DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/64x64/apps
          COMPONENT programs)
endif()

if(SCONCE_EDITOR AND SCONCE_CLI AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(packages.cmake)
endif()
