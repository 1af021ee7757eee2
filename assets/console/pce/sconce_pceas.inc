; Sconce's PC Engine runtime and tables for PCEAS. sconce.h includes this file. From assembly, include it once, after
; your library, and `call` the sconce_far_ procedures. They take a screen or a slot in _sconce_argument.

sconce_vdc_register = $20F7     ; where HuC's and the System Card's interrupt handlers look for it

        .bss
_sconce_argument: ds 1

        .data
        .align 8192
sconce_tables:
        .incbin "sconce.bin"
SCONCE_BANK = bank(sconce_tables)

        .code
sconce_group .procgroup

        .opt i+                 ; round brackets mean indirection, as in ca65
        .include "sconce_runtime.inc"
        .opt i-

sconce_far_init .proc
        jsr sconce_init
        leave
        .endp

sconce_far_load .proc
        lda _sconce_argument
        jsr sconce_load
        leave
        .endp

sconce_far_flicker .proc
        jsr sconce_flicker
        leave
        .endp

sconce_far_light .proc
        ldx _sconce_argument
        jsr sconce_light
        leave
        .endp

sconce_far_light_all .proc
        jsr sconce_light_all
        leave
        .endp

sconce_far_upload .proc
        jsr sconce_upload
        leave
        .endp

        .endprocgroup

; The names that C knows them by.
_sconce_look = sconce_look
_sconce_x_low = sconce_x_low
_sconce_x_high = sconce_x_high
_sconce_y_low = sconce_y_low
_sconce_y_high = sconce_y_high
_sconce_flips = sconce_flips
_sconce_palettes = sconce_palettes
_sconce_loaded = sconce_loaded
