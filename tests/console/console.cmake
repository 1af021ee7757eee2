# The tests that run ROMs in emulators.
find_library(BEETLE_PCE mednafen_pce_fast_libretro${CMAKE_SHARED_LIBRARY_SUFFIX} PATH_SUFFIXES libretro REQUIRED)
find_path(LIBRETRO_HEADERS libretro.h PATH_SUFFIXES libretro-common REQUIRED)
find_program(BLASTEM blastem PATH_SUFFIXES games REQUIRED)
pkg_check_modules(sdl2 REQUIRED sdl2)

add_library(blastem_shim MODULE console/blastem_shim.c)
target_include_directories(blastem_shim SYSTEM PRIVATE ${sdl2_INCLUDE_DIRS})
target_link_libraries(blastem_shim PRIVATE ${CMAKE_DL_LIBS})
# It runs inside BlastEm, which has no sanitizer's runtime.
set_target_properties(blastem_shim PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")

sconce_tests(console ${CMAKE_DL_LIBS})
# They compare every pixel of thousands of frames.
target_compile_options(console_tests PRIVATE -O1)
target_include_directories(console_tests SYSTEM PRIVATE ${LIBRETRO_HEADERS})
target_compile_definitions(console_tests PRIVATE BEETLE_PCE="${BEETLE_PCE}" BLASTEM="${BLASTEM}"
                                                 BLASTEM_SHIM="$<TARGET_FILE:blastem_shim>")
add_dependencies(console_tests blastem_shim)
