; The part of the runtime that lights sprites.
;
; A look's tables, in pages from its SCONCE_LOOK_PAGE:
;   -4 to -1  its accents, in rows of finished colours
;   0, 1      the relief of the left and right blocks, by the light's x less the centre's, plus 128; odd for a 2x2 mask
;   2, 3      the same for the top and bottom blocks
;   4 on      the gradient's ramp, a colour for each light offset. The high byte is rrrr0ppg: the accents for that
;             offset are at rrrr0000 in page pp, and g is the colour's top bit.

; A block's colour is in the ramp at its row's pointer, indexed by its column's relief. X reaches eight palettes, so the
; code that stores colours is assembled twice, for each value of sconce_half.
        .macro sconce_column
        lda (sconce_top),y
        sta sconce_palettes + sconce_half + sconce_entry,x
        lda (sconce_middle),y
        sta sconce_palettes + sconce_half + sconce_entry + 6,x
        lda (sconce_bottom),y
        sta sconce_palettes + sconce_half + sconce_entry + 12,x
        iny
        lda (sconce_top),y
        sta sconce_palettes + sconce_half + sconce_entry + 1,x
        lda (sconce_bottom),y
        sta sconce_palettes + sconce_half + sconce_entry + 13,x
        lda (sconce_middle),y
        sta sconce_palettes + sconce_half + sconce_entry + 7,x
        .endmacro

        .macro sconce_blocks
sconce_entry .set 2
        ldy <sconce_left
        sconce_column
sconce_entry .set 6
        ldy <sconce_right
        sconce_column
sconce_entry .set 4
        ldy #SCONCE_NO_RELIEF
        sconce_column
        .endmacro

; A 2x2 mask has no middle row or column. Its reliefs are odd, so Y starts at a colour's high byte.
        .macro sconce_short_column
        lda (sconce_top),y
        sta sconce_palettes + sconce_half + sconce_entry + 1,x
        lda (sconce_bottom),y
        sta sconce_palettes + sconce_half + sconce_entry + 5,x
        dey
        lda (sconce_top),y
        sta sconce_palettes + sconce_half + sconce_entry,x
        lda (sconce_bottom),y
        sta sconce_palettes + sconce_half + sconce_entry + 4,x
        .endmacro

        .macro sconce_four_blocks
sconce_entry .set 2
        ldy <sconce_left
        sconce_short_column
sconce_entry .set 4
        ldy <sconce_right
        sconce_short_column
        .endmacro

; Sets where the accents come from, and X to the slot. A is the high byte of the ramp's colour with no relief, and
; sconce_pointer is in page 3.
        .macro sconce_find_accents
        tay
        and #$F0
        sta sconce_accents + 1
        tya
        and #$06
        lsr a
        adc <sconce_pointer + 1
        sbc #3 + 4 - 1
        sta sconce_accents + 2
        ldx <sconce_slot
        .endmacro

; Lights the sprite in slot X, 0-15, into sconce_palettes.
sconce_light:
        txa
        dec a
        bra sconce_light_down

; Lights every slot that has a look.
sconce_light_all:
        ldx #15
        lda #$FF
sconce_light_down:
        sta <sconce_stop
        jsr sconce_enter
        clc
        bra sconce_light_slot

sconce_light_done:
        jmp sconce_leave

sconce_light_accents:
        sconce_find_accents
        lda sconce_accents_low,x
        sta sconce_accents + 3
        lda sconce_accents_high,x
        sta sconce_accents + 4
        jsr sconce_accents
sconce_light_next:
        dex
        cpx <sconce_stop
        beq sconce_light_done

; Carry is clear here.
sconce_light_slot:
        ldy sconce_look,x
        beq sconce_light_next
        lda SCONCE_LOOK_BANK,y
        adc #SCONCE_BANK
        tam4
        lda SCONCE_LOOK_PAGE,y
        sta <sconce_pointer + 1

        ; The zone under the centre, or the nearest one on the screen.
        lda sconce_y_high,x
        bne @off_y
        ldy sconce_y_low,x
@row:   lda SCONCE_ROW_HIGH,y
        sta <sconce_top + 1
        lda sconce_x_high,x
        bne @off_x
        lda sconce_x_low,x
@cell:  and #$F8
        ora SCONCE_ROW_LOW,y
        sta <sconce_top
        lda (sconce_top)
        tay

        ; A light beyond the relief table takes its first or last entry.
        sec
        lda SCONCE_LIGHT_X_LOW,y
        sbc sconce_x_low,x
        sta <sconce_pointer
        lda SCONCE_LIGHT_X_HIGH,y
        sbc sconce_x_high,x
        beq @columns
        asl a
        lda #255
        adc #0
        sta <sconce_pointer
@columns:
        lda sconce_flips,x
        and #SCONCE_FLIP_X
        bne @flip_x
        lda (sconce_pointer)
        sta <sconce_left
        inc <sconce_pointer + 1
        lda (sconce_pointer)
        sta <sconce_right
        bra @down

@off_y: cly
        bmi @row
        dey
        bra @row
@off_x: cla
        bmi @cell
        dec a
        bra @cell
@no_light:
        jmp sconce_light_flat

@flip_x:
        lda (sconce_pointer)
        sta <sconce_right
        inc <sconce_pointer + 1
        lda (sconce_pointer)
        sta <sconce_left

@down:  inc <sconce_pointer + 1
        sec
        lda SCONCE_LIGHT_Y_LOW,y
        sbc sconce_y_low,x
        sta <sconce_pointer
        lda SCONCE_LIGHT_Y_HIGH,y
        sbc sconce_y_high,x
        beq @rows
        asl a
        lda #255
        adc #0
        sta <sconce_pointer

        ; The zone's level points from page 2 into the ramp, short by the bias of two reliefs. No sum passes 16 bits.
@rows:  lda SCONCE_ZONE_PALETTE,y
        bmi @no_light
        tay
        lda (sconce_levels),y
        sta <sconce_middle
        iny
        lda (sconce_levels),y
        clc
        adc <sconce_pointer + 1
        tay
        lda <sconce_middle
        adc (sconce_pointer)
        inc <sconce_pointer + 1
        bit sconce_flips,x
        bmi @flip_y
        sta <sconce_top
        tya
        adc #0
        sta <sconce_top + 1
        lda <sconce_middle
        adc (sconce_pointer)
        sta <sconce_bottom
        tya
        adc #0
        sta <sconce_bottom + 1
        bra @middle
@flip_y:
        sta <sconce_bottom
        tya
        adc #0
        sta <sconce_bottom + 1
        lda <sconce_middle
        adc (sconce_pointer)
        sta <sconce_top
        tya
        adc #0
        sta <sconce_top + 1
@middle:
        lda <sconce_middle
        adc #SCONCE_NO_RELIEF
        sta <sconce_middle
        tya
        adc #0
        sta <sconce_middle + 1

sconce_light_blocks:
        stx <sconce_slot
        lda sconce_slot_offsets,x
        cpx #8
        tax
        bbs0 <sconce_left, sconce_short_mask
        bcs sconce_upper_half
sconce_half .set 0
        sconce_blocks
        jmp sconce_light_accents
sconce_short_mask:
        jmp sconce_light_2x2
sconce_upper_half:
sconce_half .set 256
        sconce_blocks
        jmp sconce_light_accents

sconce_light_2x2:
        bcs sconce_upper_2x2
sconce_half .set 0
        sconce_four_blocks
        bra sconce_eleven_accents
sconce_upper_2x2:
sconce_half .set 256
        sconce_four_blocks
sconce_eleven_accents:
        ldy #SCONCE_NO_RELIEF + 1
        lda (sconce_middle),y
        sconce_find_accents
        sec
        lda sconce_accents_low,x
        sbc #10
        sta sconce_accents + 3
        lda sconce_accents_high,x
        sbc #0
        sta sconce_accents + 4
        lda #22
        sta sconce_accents + 5
        jsr sconce_accents
        lda #12
        sta sconce_accents + 5
        jmp sconce_light_next

; With no light there is no relief.
sconce_light_flat:
        and #$7F
        tay
        lda <sconce_left
        and #1
        ora #SCONCE_NO_RELIEF
        sta <sconce_left
        sta <sconce_right
        lda #SCONCE_NO_RELIEF
        clc
        adc (sconce_levels),y
        sta <sconce_top
        sta <sconce_middle
        sta <sconce_bottom
        iny
        lda (sconce_levels),y
        adc <sconce_pointer + 1
        inc <sconce_pointer + 1
        sta <sconce_top + 1
        sta <sconce_middle + 1
        sta <sconce_bottom + 1
        jmp sconce_light_blocks

sconce_slot_offsets:
        .byte $00, $20, $40, $60, $80, $A0, $C0, $E0, $00, $20, $40, $60, $80, $A0, $C0, $E0
sconce_accents_low:
        .byte <(sconce_palettes + $014), <(sconce_palettes + $034), <(sconce_palettes + $054), <(sconce_palettes + $074)
        .byte <(sconce_palettes + $094), <(sconce_palettes + $0B4), <(sconce_palettes + $0D4), <(sconce_palettes + $0F4)
        .byte <(sconce_palettes + $114), <(sconce_palettes + $134), <(sconce_palettes + $154), <(sconce_palettes + $174)
        .byte <(sconce_palettes + $194), <(sconce_palettes + $1B4), <(sconce_palettes + $1D4), <(sconce_palettes + $1F4)
sconce_accents_high:
        .byte >(sconce_palettes + $014), >(sconce_palettes + $034), >(sconce_palettes + $054), >(sconce_palettes + $074)
        .byte >(sconce_palettes + $094), >(sconce_palettes + $0B4), >(sconce_palettes + $0D4), >(sconce_palettes + $0F4)
        .byte >(sconce_palettes + $114), >(sconce_palettes + $134), >(sconce_palettes + $154), >(sconce_palettes + $174)
        .byte >(sconce_palettes + $194), >(sconce_palettes + $1B4), >(sconce_palettes + $1D4), >(sconce_palettes + $1F4)
