; Starts a PC Engine with a 256x224 picture, then jumps to `main`. For ca65, with the linker script boot.cfg.

VDC_SELECT = $0200              ; mirrors of $0000, which would be assembled as zero page
VDC_LOW    = $0202
VDC_HIGH   = $0203
SATB       = $7F00

PAD_I      = $01
PAD_II     = $02
PAD_SELECT = $04
PAD_RUN    = $08
PAD_UP     = $10
PAD_RIGHT  = $20
PAD_DOWN   = $40
PAD_LEFT   = $80

PICTURE_OFF = $08               ; the vertical blank interrupt alone
PICTURE_ON  = $C8

        .zeropage
blanks: .res 1
pad:    .res 1

        .code
reset:  sei
        csh
        cld
        ldx #$FF
        txs
        txa
        tam0
        lda #$F8
        tam1
        stz $2000
        tii $2000, $2001, $1FFF
        stz $0C01               ; no timer
        stz $0801               ; no sound
        lda #%101               ; only the VDC may interrupt
        sta $1402
        clx
@register:
        lda vdc_setup,x
        sta VDC_SELECT
        lda vdc_setup + 1,x
        sta VDC_LOW
        lda vdc_setup + 2,x
        sta VDC_HIGH
        inx
        inx
        inx
        cpx #vdc_setup_end - vdc_setup
        bne @register
        lda #$04                ; 5.37 MHz dots and 263 lines
        sta $0400
        lda VDC_SELECT
        cli
        jsr open_satb
        jsr close_satb
        jsr wait_for_blank
        stz $0402               ; with the picture off, the screen shows colour 256
        lda #1
        sta $0403
        stz $0404
        stz $0405
        jmp main

        .macro vdc_register number, value
        .byte number
        .word value
        .endmacro

vdc_setup:
        vdc_register $05, PICTURE_OFF
        vdc_register $06, 0
        vdc_register $07, 0
        vdc_register $08, 0
        vdc_register $09, $0000 ; a 32x32 BAT
        vdc_register $0A, $0202
        vdc_register $0B, $041F
        vdc_register $0C, $1702
        vdc_register $0D, $00DF
        vdc_register $0E, $000C
        vdc_register $0F, $0010 ; fetch the sprite table at every vertical blank
        vdc_register $13, SATB
vdc_setup_end:

vdc_interrupt:
        bit VDC_SELECT
        inc blanks
no_interrupt:
        rti

wait_for_blank:
        lda blanks
@wait:  cmp blanks
        beq @wait
        rts

; A is PICTURE_ON or PICTURE_OFF. It takes effect in the next frame.
set_picture:
        st0 #$05
        sta VDC_LOW
        st2 #0
        rts

; Words written to VDC_LOW and VDC_HIGH now go to the sprite table. X is the number of entries left.
open_satb:
        st0 #0
        st1 #<SATB
        st2 #>SATB
        st0 #2
        ldx #64
        rts

; Hides the X entries that are left.
close_satb:
        txa
        beq @done
        st1 #0
@entry: st2 #0
        st2 #0
        st2 #0
        st2 #0
        dex
        bne @entry
@done:  rts

; Leaves the PAD_ bits of the keys that are down in `pad`.
read_pad:
        lda #1
        sta $1000
        lda #3
        sta $1000
        lda #1
        jsr @nibble
        asl
        asl
        asl
        asl
        sta pad
        cla
        jsr @nibble
        tsb pad
        rts
@nibble:
        sta $1000
        pha                     ; the pad needs 1.25 microseconds to answer
        pla
        nop
        lda $1000
        eor #$0F
        and #$0F
        rts

        .segment "VECTORS"
        .word no_interrupt, vdc_interrupt, no_interrupt, no_interrupt, reset
