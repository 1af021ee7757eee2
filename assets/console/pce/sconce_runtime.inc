; Sconce's PC Engine lighting runtime. This source is the same for ca65 and for PCEAS.
; docs/pce-runtime.md in Sconce's manual describes it.
;
; Sconce has done all the colour arithmetic. This code only looks it up in sconce.bin, which starts at bank
; SCONCE_BANK. Each routine may change A, X and Y, and borrows MPR3 and MPR4, which it puts back.

; Screen n's tables start bank SCONCE_BANK + n. The light map gives each 8x8 cell a zone: one palette and one light.
SCONCE_ROW_LOW       = $6000    ; by y: ORed with x & $F8, the address of a cell in the light map
SCONCE_ROW_HIGH      = $6100
SCONCE_ZONE_PALETTE  = $6200    ; by zone: twice its palette, plus 128 if it has no light
SCONCE_LIGHT_X_LOW   = $6300    ; by zone: its light's position plus 128
SCONCE_LIGHT_X_HIGH  = $6400
SCONCE_LIGHT_Y_LOW   = $6500
SCONCE_LIGHT_Y_HIGH  = $6600
SCONCE_FLICKER       = $6700    ; by step, 0-254: the flicker value
SCONCE_HOLD          = $67FF    ; ticks in a step
SCONCE_LOOK_BANK     = $6800    ; by look: where its tables are
SCONCE_LOOK_PAGE     = $6900
SCONCE_TILES_BANK    = $6A00    ; by flicker value: where the tile palettes are
SCONCE_TILES_PAGE    = $6A40
SCONCE_TILE_PALETTES = $6A80    ; how many of them to upload
SCONCE_CHARACTER_SET = $6A81    ; screens with the same number have the same characters
SCONCE_COPIES        = $6B00    ; copies to VRAM: the BAT, then the characters
SCONCE_LEVELS        = $7000    ; by flicker value and palette: a word, which is a place in every look's ramp

SCONCE_COPY_SIZE = 6
SCONCE_NO_RELIEF = 126          ; relief is stored as 126 + twice its value
SCONCE_FLIP_X    = $08          ; as in the high byte of a sprite's attributes
SCONCE_FLIP_Y    = $80

        .zeropage
sconce_levels:  ds 2            ; this flicker value's row of SCONCE_LEVELS
sconce_pointer: ds 2
sconce_top:     ds 2            ; the ramp, moved along for each row of blocks
sconce_middle:  ds 2
sconce_bottom:  ds 2
sconce_left:    ds 1            ; the relief of the art's outer columns
sconce_right:   ds 1
sconce_slot:    ds 1
sconce_stop:    ds 1

        .bss
; What each of the 16 sprite palettes lights. The game writes these.
sconce_look:    ds 16           ; a LOOK_ number, or 0 to leave the palette to the game
sconce_x_low:   ds 16           ; the sprite's centre on the screen, signed
sconce_x_high:  ds 16
sconce_y_low:   ds 16
sconce_y_high:  ds 16
sconce_flips:   ds 16

sconce_palettes: ds 512         ; the sprite palettes; bits 9-15 of a lit colour are not zero, and the VCE ignores them
sconce_screen:  ds 1            ; its bank
sconce_loaded:  ds 1            ; the character set in VRAM, or 0
sconce_step:    ds 1            ; where the flicker has got to
sconce_held:    ds 1            ; how many ticks of that step have passed
sconce_value:   ds 1            ; the flicker value now
sconce_banks:   ds 2
sconce_send:    ds 22           ; block transfers take no pointers, so these two are patched in RAM
sconce_accents: ds 8

        .code

; Call once, before anything else.
sconce_init:
        tii sconce_transfers, sconce_send, 30
        stz sconce_look
        tii sconce_look, sconce_look + 1, 6 * 16 + 512 - 1
        stz sconce_loaded
        rts

sconce_transfers:
@piece: tia $8000, $0404, 32    ; X pieces, short enough not to hold up an interrupt. Call with carry clear.
        adc #32
        sta sconce_send + 1
        bcc @same
        inc sconce_send + 2
        clc
@same:  dex
        bne @piece
        rts
        tii $8000, sconce_palettes, 12
        rts

sconce_enter:
        tma3
        sta sconce_banks
        tma4
        sta sconce_banks + 1
        lda sconce_screen
        tam3
        rts

; Makes screen A the current one, with its flicker at tick 0. It does not touch the video chips.
sconce_select:
        clc
        adc #SCONCE_BANK
        sta sconce_screen
        stz sconce_step
        stz sconce_held
        jsr sconce_flicker
        stz sconce_step
        stz sconce_held
        rts

; Selects screen A and shows it.
sconce_load:
        jsr sconce_select

; Copies the current screen's BAT to VRAM, and its characters unless they are there already.
sconce_show:
        jsr sconce_enter
        lda #<SCONCE_COPIES
        sta <sconce_pointer
        lda #>SCONCE_COPIES
        sta <sconce_pointer + 1
        cly
        lda SCONCE_CHARACTER_SET
        cmp sconce_loaded
        sta sconce_loaded
        beq @bat
        jsr sconce_copy_list
        bra sconce_leave
@bat:   jsr sconce_copy

sconce_leave:
        lda sconce_banks
        tam3
        lda sconce_banks + 1
        tam4
        rts

; Does the copies from (sconce_pointer),y up to one of no length.
sconce_copy_list:
        jsr sconce_copy
        lda (sconce_pointer),y
        bne sconce_copy_list
        rts

; One copy: its length in 32-byte pieces, its VRAM address, and its bank and address. Y moves past it.
sconce_copy:
        lda (sconce_pointer),y
        tax
        stz sconce_vdc_register
        st0 #0
        iny
        lda (sconce_pointer),y
        sta $0202
        iny
        lda (sconce_pointer),y
        sta $0203
        lda #2
        sta sconce_vdc_register
        st0 #2
        sta sconce_send + 3
        sta sconce_send + 4
        iny
        lda (sconce_pointer),y
        clc
        adc #SCONCE_BANK
        tam4
        iny
        lda (sconce_pointer),y
        pha
        iny
        lda (sconce_pointer),y
        sta sconce_send + 2
        iny
        pla
        sta sconce_send + 1
        jmp sconce_send

; Takes this tick's flicker value, and moves on a tick. Call once a frame, before lighting sprites.
sconce_flicker:
        jsr sconce_enter
        ldx sconce_step
        lda SCONCE_FLICKER,x
        sta sconce_value
        stz <sconce_levels
        lsr a
        ror <sconce_levels
        lsr a
        ror <sconce_levels
        lsr a
        ror <sconce_levels
        ora #>SCONCE_LEVELS
        sta <sconce_levels + 1
        inc sconce_held
        lda sconce_held
        cmp SCONCE_HOLD
        bcc sconce_leave
        stz sconce_held
        inx
        cpx #255
        bcc @step
        clx
@step:  stx sconce_step
        jmp sconce_leave

; Sends the tile and sprite palettes to the VCE. Call in vertical blank only, or the picture gets snow.
sconce_upload:
        jsr sconce_enter
        lda #4
        sta sconce_send + 3
        sta sconce_send + 4
        ldx sconce_value
        lda SCONCE_TILES_PAGE,x
        sta sconce_send + 2
        lda SCONCE_TILES_BANK,x
        clc
        adc #SCONCE_BANK
        tam4
        cla
        sta sconce_send + 1
        sta $0402
        sta $0403
        ldx SCONCE_TILE_PALETTES
        jsr sconce_send
        stz $0402
        lda #1
        sta $0403
        tia sconce_palettes + $000, $0404, 32
        tia sconce_palettes + $020, $0404, 32
        tia sconce_palettes + $040, $0404, 32
        tia sconce_palettes + $060, $0404, 32
        tia sconce_palettes + $080, $0404, 32
        tia sconce_palettes + $0A0, $0404, 32
        tia sconce_palettes + $0C0, $0404, 32
        tia sconce_palettes + $0E0, $0404, 32
        tia sconce_palettes + $100, $0404, 32
        tia sconce_palettes + $120, $0404, 32
        tia sconce_palettes + $140, $0404, 32
        tia sconce_palettes + $160, $0404, 32
        tia sconce_palettes + $180, $0404, 32
        tia sconce_palettes + $1A0, $0404, 32
        tia sconce_palettes + $1C0, $0404, 32
        tia sconce_palettes + $1E0, $0404, 32
        jmp sconce_leave

        .include "sconce_sprites.inc"
