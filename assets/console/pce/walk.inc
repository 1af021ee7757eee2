; The player's walk, for player.s. It follows walk_by_pixels in core/scene/walk.cpp.

FACING_DOWN  = 1
FACING_UP    = 2
FACING_LEFT  = 3
FACING_RIGHT = 4

        .zeropage
step_x: .res 1
step_y: .res 1
edge:   .res 2                  ; the column or row that the feet enter
side:   .res 2                  ; each cell along it in turn
last_side: .res 2
column: .res 2

        .code
walk:   stz step_x
        stz step_y
        bbr5 pad, :+
        inc step_x
:       bbr7 pad, :+
        dec step_x
:       bbr6 pad, :+
        inc step_y
:       bbr4 pad, :+
        dec step_y
:       lda step_x
        ora step_y
        and room + Room::walks
        sta walking
        beq @done
        clx
        lda step_x
        jsr step
        ldx #.sizeof(Axis)
        lda step_y
        jsr step

        ldy #FACING_DOWN
        bbr7 step_y, :+
        ldy #FACING_UP
:       lda step_x
        beq @face
        lda step_y
        beq @across
        cpy facing
        beq @done
@across:
        ldy #FACING_RIGHT
        bbr7 step_x, @face
        ldy #FACING_LEFT
@face:  sty facing
@done:  rts

; Moves the player by A (-1, 0 or 1) along axis X, if nothing is in the way.
step:   tay
        beq @done
        bmi @back
        lda room + Axis::position,x
        cmp room + Axis::highest,x
        lda room + Axis::position + 1,x
        sbc room + Axis::highest + 1,x
        bcs @done
        jsr @increase
        ldy #2
        jsr cell_of_feet
        lda remainder
        ora remainder + 1
        bne @done
        jsr is_blocked
        bne @decrease
@done:  rts
@back:  lda room + Axis::lowest,x
        cmp room + Axis::position,x
        lda room + Axis::lowest + 1,x
        sbc room + Axis::position + 1,x
        bcs @done
        cly
        jsr cell_of_feet
        lda remainder
        ora remainder + 1
        bne @decrease
        lda number
        bne :+
        dec number + 1
:       dec number
        jsr is_blocked
        bne @done
@decrease:
        lda room + Axis::position,x
        bne :+
        dec room + Axis::position + 1,x
:       dec room + Axis::position,x
        rts
@increase:
        inc room + Axis::position,x
        bne :+
        inc room + Axis::position + 1,x
:       rts

; Divides the first (Y = 0) or last (Y = 2) pixel of the feet along axis X by the size of a cell, into `number` and
; `remainder`.
cell_of_feet:
        sty number
        txa
        clc
        adc number
        tay
        lda room + Axis::position,x
        adc room + Axis::feet,y
        sta number
        lda room + Axis::position + 1,x
        adc room + Axis::feet + 1,y
        sta number + 1
        stz remainder
        stz remainder + 1
        ldy #16
@bit:   asl number
        rol number + 1
        rol remainder
        rol remainder + 1
        sec
        lda remainder
        sbc room + Axis::cell,x
        pha
        lda remainder + 1
        sbc room + Axis::cell + 1,x
        bcc @less
        sta remainder + 1
        pla
        sta remainder
        inc number
        pha
@less:  pla
        dey
        bne @bit
        rts

; Clears Z if any cell beside the feet is solid in column or row `number` of axis X.
is_blocked:
        move number, edge
        phx
        txa
        eor #.sizeof(Axis)
        tax
        ldy #2
        jsr cell_of_feet
        move number, last_side
        cly
        jsr cell_of_feet
        move number, side
        plx
@cell:  move edge, column
        move side, number
        txa
        beq @test
        move side, column
        move edge, number
@test:  jsr is_solid
        bne @done
        lda side
        cmp last_side
        bne @next
        lda side + 1
        cmp last_side + 1
        beq @done
@next:  inc side
        bne @cell
        inc side + 1
        bra @cell
@done:  rts

; Clears Z if the cell at `column` in row `number` is solid.
is_solid:
        map room + Room::solid
        jsr map_entry
        lda column
        and #7
        tay
        .repeat 3
        lsr column + 1
        ror column
        .endrepeat
        clc
        lda far
        adc column
        sta far
        lda far + 1
        adc column + 1
        sta far + 1
        lda (far)
        and bit_masks,y
        rts

bit_masks:
        .byte $01, $02, $04, $08, $10, $20, $40, $80
