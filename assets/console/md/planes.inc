| Streams the planes. Each map in VRAM holds 41x29 cells around the screen, which leaves room to add the next rows and
| columns while the last frame is still being shown. a2 is a plane, and a3 is what VRAM holds of it.

                .equ HELD_COLUMNS, 41
                .equ HELD_ROWS, 29

fill_planes:    lea fill_plane(pc), a0
                bra.s each_plane
scroll_planes:  lea scroll_plane(pc), a0
each_plane:     move.l a0, -(sp)
                lea ram_room + room_a(a6), a2
                lea ram_a(a6), a3
                jsr (a0)
                lea ram_room + room_b(a6), a2
                lea ram_b(a6), a3
                rts

| Sets the plane's scroll, and returns the column at the screen's corner in d6 and the row in d7.
aim_plane:      move.w ram_camera(a6), d6
                move.w ram_camera + 2(a6), d7
                muls plane_parallax(a2), d6
                muls plane_parallax + 2(a2), d7
                asr.l #8, d6
                asr.l #8, d7
                movem.w plane_scroll(a2), d0-d1
                add.l d0, d6
                add.l d1, d7
                move.w d6, held_x(a3)
                move.w d7, held_y(a3)
                asr.l #3, d6
                asr.l #3, d7
                rts

fill_plane:     bsr.s aim_plane
                move.l d6, held_column(a3)
                move.l d7, held_row(a3)
                moveq #HELD_ROWS - 1, d6
1:              move.l d7, d1
                add.l d6, d1
                bsr.s draw_row
                subq.l #1, d6
                bpl.s 1b
                rts

scroll_plane:   bsr.s aim_plane
1:              cmp.l held_column(a3), d6
                beq.s 3f
                blt.s 2f
                moveq #HELD_COLUMNS, d0
                add.l held_column(a3), d0
                addq.l #1, held_column(a3)
                bsr draw_column
                bra.s 1b
2:              subq.l #1, held_column(a3)
                move.l held_column(a3), d0
                bsr draw_column
                bra.s 1b
3:              cmp.l held_row(a3), d7
                beq.s 5f
                blt.s 4f
                moveq #HELD_ROWS, d1
                add.l held_row(a3), d1
                addq.l #1, held_row(a3)
                bsr.s draw_row
                bra.s 3b
4:              subq.l #1, held_row(a3)
                move.l held_row(a3), d1
                bsr.s draw_row
                bra.s 3b
5:              rts

| Draws row d1.
draw_row:       move.l held_column(a3), d0
                bsr.s find_cell
                move.l (a0, d3.w), a0
                moveq #HELD_COLUMNS - 1, d1
1:              bsr.s write_at
2:              move.w (a0, d2.w), (a4)
                addq.w #2, d2
                cmp.w d5, d2
                bne.s 3f
                moveq #0, d2
3:              addq.w #2, d4
                moveq #0x7F, d0
                and.w d4, d0
                dbeq d1, 2b
                bne.s 4f
                sub.w #0x80, d4 | the row starts again at the map's left edge
                dbra d1, 1b
4:              rts

| For column d0 and row d1, returns their offsets in the plane in d2 and d3, and the offset in VRAM's map in d4.
| Also returns the plane's rows in a0 and a row's length in d5.
find_cell:      moveq #31, d4
                and.w d1, d4
                lsl.w #6, d4
                moveq #63, d2
                and.w d0, d2
                or.w d2, d4
                add.w d4, d4
                move.w plane_row_count(a2), d5
                move.l d1, d2
                bsr.s wrap
                move.w d2, d3
                lsl.w #2, d3
                move.w plane_columns(a2), d5
                move.l d0, d2
                bsr.s wrap
                add.w d2, d2
                add.w d5, d5
                move.l plane_rows(a2), a0
                rts

| d2 modulo d5.
wrap:           divs d5, d2
                swap d2
                tst.w d2
                bpl.s 1f
                add.w d5, d2
1:              rts

write_at:       move.w plane_vram(a2), d0
                add.w d4, d0
                bsr vram_command
                move.l d0, (a5)
                rts

| Draws column d0.
draw_column:    move.l held_row(a3), d1
                bsr.s find_cell
                move.w plane_row_count(a2), d5
                lsl.w #2, d5
                move.w #0x8F80, (a5) | each word goes a row further down
                moveq #HELD_ROWS - 1, d1
1:              bsr.s write_at
2:              move.l (a0, d3.w), a1
                move.w (a1, d2.w), (a4)
                addq.w #4, d3
                cmp.w d5, d3
                bne.s 3f
                moveq #0, d3
3:              add.w #0x80, d4
                bclr #12, d4
                dbne d1, 2b
                beq.s 4f
                dbra d1, 1b     | the column starts again at the map's top
4:              move.w #0x8F02, (a5)
                rts
