# The tests that run ROMs in emulators.
find_file(BEETLE_PCE mednafen_pce_fast_libretro.so PATH_SUFFIXES libretro
          PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} /usr/lib64 /usr/lib REQUIRED)
find_path(LIBRETRO_HEADERS libretro.h PATH_SUFFIXES libretro-common REQUIRED)

sconce_tests(console ${CMAKE_DL_LIBS})
# They compare every pixel of thousands of frames.
target_compile_options(console_tests PRIVATE -O1)
target_include_directories(console_tests SYSTEM PRIVATE ${LIBRETRO_HEADERS})
target_compile_definitions(console_tests PRIVATE BEETLE_PCE="${BEETLE_PCE}")
