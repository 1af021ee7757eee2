find_package(CLI11 REQUIRED)

add_executable(sconce)
sconce_sources(sconce cli)
target_compile_definitions(sconce PRIVATE SCONCE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sconce PRIVATE sconce_core CLI11::CLI11)

if(NOT SCONCE_EDITOR)
  return()
endif()

add_library(sconce_editor STATIC)
sconce_sources(sconce_editor editor <fmt/format.h>)
target_link_libraries(sconce_editor PUBLIC sconce_core)

find_package(Freetype REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
add_library(sconce_ui STATIC)
sconce_sources(sconce_ui ui <fmt/format.h> <imgui.h> <imgui_internal.h>)
target_compile_definitions(sconce_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
target_link_libraries(sconce_ui PUBLIC sconce_editor PkgConfig::imgui Freetype::Freetype)

set(font_folders share/fonts/opentype/inter share/fonts/inter share/fonts/truetype/fork-awesome share/fonts)
find_file(SCONCE_REGULAR_FONT Inter-Regular.otf PATH_SUFFIXES ${font_folders} REQUIRED)
find_file(SCONCE_BOLD_FONT Inter-SemiBold.otf PATH_SUFFIXES ${font_folders} REQUIRED)
find_file(SCONCE_ICON_FONT forkawesome-webfont.ttf PATH_SUFFIXES ${font_folders} REQUIRED)
sconce_embed(sconce_ui app/ui/base/embedded.hpp sconce::ui::embedded::regular_font ${SCONCE_REGULAR_FONT})
sconce_embed(sconce_ui app/ui/base/embedded.hpp sconce::ui::embedded::bold_font ${SCONCE_BOLD_FONT})
sconce_embed(sconce_ui app/ui/base/embedded.hpp sconce::ui::embedded::icon_font ${SCONCE_ICON_FONT})
sconce_embed(sconce_ui app/ui/base/embedded.hpp sconce::ui::embedded::app_icon ${PROJECT_SOURCE_DIR}/assets/icon.png)

find_program(SCONCE_GLAD glad REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad}/src/gl.c)
  execute_process(COMMAND ${SCONCE_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions "" --out-path ${glad} c
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(sconce_glad STATIC ${glad}/src/gl.c)
target_include_directories(sconce_glad SYSTEM PUBLIC ${glad}/include)

find_package(glfw3 3.3 REQUIRED)
add_executable(sconce-editor)
sconce_sources(sconce-editor platform)
target_compile_definitions(sconce-editor PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(sconce-editor PRIVATE sconce_ui sconce_glad glfw ${CMAKE_DL_LIBS})

# The editor finds its examples in share/, beside its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/sconce)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/projects ${PROJECT_BINARY_DIR}/share/sconce/projects SYMBOLIC)
