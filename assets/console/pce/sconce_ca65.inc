; Sconce's PC Engine runtime for ca65. Define SCONCE_BANK, the first bank of sconce.bin, and include this file once.
; It uses the segments ZEROPAGE, BSS and CODE. CODE must not be mapped at $6000-$9FFF.

        .setcpu "huc6280"
        .define ds .res

        .zeropage
; The VDC register that is selected. An interrupt handler that selects another must put this one back.
sconce_vdc_register: .res 1

        .include "sconce_runtime.inc"

        .undefine ds
