| The player's walk and the camera. They follow walk_by_pixels in core/scene/walk.cpp and camera_view in core/modes/md.

                .equ FACING_DOWN, 1
                .equ FACING_UP, 2
                .equ FACING_LEFT, 3
                .equ FACING_RIGHT, 4

| d6 and d7 are the step across and down.
walk:           move.w ram_pad(a6), d0
                moveq #0, d6
                moveq #0, d7
                lsr.w #1, d0
                subx.w d6, d7
                lsr.w #1, d0
                addx.w d6, d7
                moveq #0, d1
                lsr.w #1, d0
                subx.w d1, d6
                lsr.w #1, d0
                addx.w d1, d6
                move.w d6, d0
                or.w d7, d0
                move.w d0, ram_walking(a6)
                beq.s 5f
                move.w ram_room + room_speed(a6), -(sp)
1:              lea ram_room + room_x(a6), a0
                lea ram_room + room_y(a6), a1
                move.w d6, d5
                bsr.s step
                exg a0, a1
                move.w d7, d5
                bsr.s step
                subq.w #1, (sp)
                bne.s 1b
                addq.l #2, sp
                moveq #FACING_DOWN, d0
                tst.w d7
                bpl.s 2f
                moveq #FACING_UP, d0
2:              tst.w d6
                beq.s 4f
                tst.w d7
                beq.s 3f
                cmp.w ram_facing(a6), d0
                beq.s 5f
3:              moveq #FACING_RIGHT, d0
                tst.w d6
                bpl.s 4f
                moveq #FACING_LEFT, d0
4:              move.w d0, ram_facing(a6)
5:              rts

| Moves the player by d5 (-1, 0 or 1) along axis a0, if nothing is in the way. a1 is the other axis.
step:           moveq #0, d0
                move.w axis_position(a0), d0
                tst.w d5
                beq.s 6f
                bmi.s 1f
                cmp.w axis_highest(a0), d0
                bhs.s 6f
                add.w axis_last_foot(a0), d0
                bra.s 2f
1:              cmp.w axis_lowest(a0), d0
                bls.s 6f
                add.w axis_first_foot(a0), d0
2:              move.l d0, d1
                add.w d5, d1
                divu axis_cell(a0), d0
                divu axis_cell(a0), d1
                cmp.w d0, d1
                beq.s 5f        | only newly entered cells block
                moveq #0, d2
                move.w axis_position(a1), d2
                move.l d2, d3
                add.w axis_first_foot(a1), d2
                add.w axis_last_foot(a1), d3
                divu axis_cell(a1), d2
                divu axis_cell(a1), d3
3:              moveq #0, d0
                move.w d2, d0   | the row
                move.w d1, d4   | the column
                cmp.l a0, a1
                bhi.s 4f
                move.w d1, d0
                move.w d2, d4
4:              lsl.l #2, d0
                move.l ram_room + room_solid(a6), a2
                move.l (a2, d0.l), a2
                move.w d4, d0
                lsr.w #3, d0
                btst d4, (a2, d0.w)
                bne.s 6f
                addq.w #1, d2
                cmp.w d3, d2
                bls.s 3b
5:              add.w d5, axis_position(a0)
6:              rts

| Returns the player's corner in the room along axis a0 in d0, and its centre in d1, as longs.
player_along:   moveq #0, d0
                moveq #0, d1
                move.w axis_position(a0), d0
                move.w axis_lowest(a0), d1
                sub.l d1, d0
                move.w axis_centre(a0), d1
                add.l d0, d1
                rts

follow_player:  lea ram_room + room_x(a6), a0
                lea ram_camera(a6), a1
                bsr.s 1f
                lea ram_room + room_y(a6), a0
1:              bsr.s player_along
                move.w axis_screen(a0), d0
                lsr.w #1, d0
                ext.l d0
                sub.l d0, d1
                bpl.s 2f
                moveq #0, d1
2:              move.w axis_last_camera(a0), d0
                cmp.l d0, d1
                bls.s 3f
                move.l d0, d1
3:              move.w d1, (a1)+
                rts
