; A lit, flickering screen with a sprite that the d-pad moves.
;
;   ca65 example.s && ld65 -C boot.cfg example.o -o example.pce

SCONCE_BANK = 1
CELLS = $6E00                   ; where the sprite goes in VRAM

        .include "sconce_ca65.inc"
        .include "sconce_data.inc"
        .include "example_data.inc"
        .include "boot.inc"

        .segment "BANKS"
tables: .incbin "sconce.bin"
        .res (tables - *) & $1FFF

        .code
main:   jsr sconce_init
        lda #EXAMPLE_SCREEN
        jsr sconce_load
        jsr start_sprite
frame:  jsr sconce_flicker
        jsr draw_sprite
        jsr wait_for_blank
        lda #PICTURE_ON
        jsr set_picture
        jsr sconce_upload
        jsr read_pad
        jsr move_sprite
        bra frame

        .ifndef EXAMPLE_LOOK
start_sprite:
draw_sprite:
move_sprite:
        rts
        .else

        .segment "BANKS"
cells:  .incbin EXAMPLE_CELLS
cells_end:
        .res (tables - *) & $1FFF

        .zeropage
centre_x: .res 2
centre_y: .res 2

        .macro set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word + 1
        .endmacro

        .macro add_word from, value, to
        clc
        lda from
        adc #<(value)
        sta to
        lda from + 1
        adc #>(value)
        sta to + 1
        .endmacro

        .macro move_on key, word, step
        lda pad
        and #key
        beq :+
        add_word word, step, word
:
        .endmacro

        .code
start_sprite:
        set_word centre_x, EXAMPLE_X + EXAMPLE_WIDTH / 2
        set_word centre_y, EXAMPLE_Y + EXAMPLE_HEIGHT / 2
        lda #SCONCE_BANK + (cells - tables) / $2000
        tam2
        st0 #0
        st1 #<CELLS
        st2 #>CELLS
        st0 #2
        tia $4000, VDC_LOW, cells_end - cells
        rts

move_sprite:
        move_on PAD_LEFT, centre_x, -1
        move_on PAD_RIGHT, centre_x, 1
        move_on PAD_UP, centre_y, -1
        move_on PAD_DOWN, centre_y, 1
        rts

; An overlaid pair is two layers, each with its own look and palette.
draw_sprite:
        jsr open_satb
        .repeat EXAMPLE_LAYERS, layer
        .repeat EXAMPLE_ROWS, row
        .repeat EXAMPLE_COLUMNS, column
        add_word centre_y, 64 - EXAMPLE_HEIGHT / 2 + 16 * row, VDC_LOW
        add_word centre_x, 32 - EXAMPLE_WIDTH / 2 + 16 * column, VDC_LOW
        set_word VDC_LOW, CELLS / 32 + 2 * ((layer * EXAMPLE_ROWS + row) * EXAMPLE_COLUMNS + column)
        set_word VDC_LOW, $80 | layer
        .endrepeat
        .endrepeat
        .endrepeat
        ldx #EXAMPLE_LAYERS - 1
@layer: txa
        clc
        adc #EXAMPLE_LOOK
        sta sconce_look,x
        lda centre_x
        sta sconce_x_low,x
        lda centre_x + 1
        sta sconce_x_high,x
        lda centre_y
        sta sconce_y_low,x
        lda centre_y + 1
        sta sconce_y_high,x
        phx
        jsr sconce_light
        plx
        dex
        bpl @layer
        rts

        .endif
