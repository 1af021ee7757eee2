; Measures what the runtime costs with 16 moving sprites: how much less a counting loop gets done in the same frame.
; Words at $3000: the count of an idle frame, the least count of a busy one, and the number of busy frames.

SCONCE_BANK = 1
IDLE   = $3000
LEAST  = $3002
FRAMES = $3004

        .include "sconce_ca65.inc"
        .include "sconce_data.inc"
        .include "boot.inc"

        .segment "BANKS"
tables: .incbin "sconce.bin"
        .res (tables - *) & $1FFF

        .code
main:   jsr sconce_init
        cla
        jsr sconce_load
        lda #PICTURE_ON
        jsr set_picture
        jsr wait_for_blank
        jsr count
        stx IDLE
        sty IDLE + 1
        dec LEAST + 1
frame:  ldx #15
@move:  lda #LOOK_HERO
        sta sconce_look,x
        txa                     ; the crowd crosses the screen on a slant, in single file
        asl
        adc FRAMES
        sta sconce_x_low,x
        adc FRAMES + 1
        adc FRAMES + 1
        asl
        sta sconce_y_low,x
        lda flips,x
        sta sconce_flips,x
        dex
        bpl @move
        jsr wait_for_blank
        jsr sconce_upload
        jsr sconce_flicker
        jsr sconce_light_all
        jsr count
        cpx LEAST
        tya
        sbc LEAST + 1
        bcs @next
        stx LEAST
        sty LEAST + 1
@next:  inc FRAMES
        bne frame
        inc FRAMES + 1
        bra frame

; Counts in Y and X until the next vertical blank.
count:  lda blanks
        clx
        cly
@loop:  inx
        bne @same
        iny
@same:  cmp blanks
        beq @loop
        rts

flips:  .repeat 4
        .byte 0, SCONCE_FLIP_X, SCONCE_FLIP_Y, SCONCE_FLIP_X | SCONCE_FLIP_Y
        .endrepeat
