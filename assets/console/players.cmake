# Assembles the ROM players, and embeds them and the runtime's sources in sconce_core.
set(made ${CMAKE_CURRENT_BINARY_DIR}/players)
file(MAKE_DIRECTORY ${made})

find_program(CA65 ca65 REQUIRED)
find_program(LD65 ld65 REQUIRED)
set(pce ${CMAKE_CURRENT_LIST_DIR}/pce)
file(GLOB pce_sources CONFIGURE_DEPENDS ${pce}/*)
add_custom_command(OUTPUT ${made}/pce.bin DEPENDS ${pce_sources} VERBATIM
                   COMMAND ${CA65} ${pce}/player.s -o ${made}/pce.o
                   COMMAND ${LD65} -C ${pce}/boot.cfg ${made}/pce.o -o ${made}/pce.bin)
sconce_embed(sconce_core sconce::pce::embedded::player ${made}/pce.bin)
foreach(name sconce_runtime.inc sconce_sprites.inc sconce_ca65.inc sconce_pceas.inc sconce.h boot.inc boot.cfg example.c
             example.s)
  string(MAKE_C_IDENTIFIER ${name} symbol)
  sconce_embed(sconce_core sconce::pce::embedded::${symbol} ${pce}/${name})
endforeach()

find_program(M68K_AS NAMES m68k-linux-gnu-as m68k-elf-as REQUIRED)
find_program(M68K_LD NAMES m68k-linux-gnu-ld m68k-elf-ld REQUIRED)
set(md ${CMAKE_CURRENT_LIST_DIR}/md)
file(GLOB md_sources CONFIGURE_DEPENDS ${md}/*)
add_custom_command(OUTPUT ${made}/md.bin DEPENDS ${md_sources} VERBATIM
                   COMMAND ${M68K_AS} -m68000 --register-prefix-optional -I ${md} ${md}/player.s -o ${made}/md.o
                   COMMAND ${M68K_LD} -Ttext=0 -e 0 --oformat binary ${made}/md.o -o ${made}/md.bin)
sconce_embed(sconce_core sconce::md::embedded_player ${made}/md.bin)
