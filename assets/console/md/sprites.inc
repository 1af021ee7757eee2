| Builds the sprite table, and the transfers that the next vertical blank is to make.
| a2 is the next entry, a3 the next transfer, d6 the number of entries, and d7 the most there can be.

place_sprites:  lea ram_sprites(a6), a2
                lea ram_transfers(a6), a3
                moveq #0, d6
                move.w ram_room + room_x + axis_screen(a6), d7
                lsr.w #2, d7
                move.w ram_camera + 2(a6), d0
                lsr.w #6, d0
                mulu ram_room + room_near_width(a6), d0
                moveq #0, d1
                move.w ram_camera(a6), d1
                lsr.w #6, d1
                add.l d1, d0
                lsl.l #2, d0
                move.l ram_room + room_near(a6), a0
                move.l (a0, d0.l), a0
                bsr.s place_things
                move.l a0, -(sp)
                bsr.s place_player
                move.l (sp)+, a0
                bsr.s place_things
                moveq #20 - 1, d0
| BlastEm 0.6.3 can draw sprites from below the last line on the first, in any of that line's 20 places that is free.
| Spare entries fill those places from off the left edge. They come last, so they take nothing from any other sprite.
1:              cmp.w d7, d6
                beq.s 2f
                addq.w #1, d6
                move.w #128 - 7, (a2)+
                move.w d6, (a2)+
                move.l #1, (a2)+
                dbra d0, 1b
2:              clr.b -5(a2)    | the last links to none
                lsl.w #2, d6
                move.w d6, d1
                move.w #SPRITE_TABLE, d0
                move.l #(RAM + ram_sprites) & 0xFFFFFF, d2
                bsr add_transfer
                clr.w (a3)
                rts

| Places the list at a0, and moves past it.
place_things:   move.w (a0)+, -(sp)
                bra.s 2f
1:              move.w (a0)+, d4
                move.w (a0)+, d5
                moveq #0, d3
                bsr.s place_thing
2:              subq.w #1, (sp)
                bcc.s 1b
                addq.l #2, sp
                rts

place_player:   lea ram_room + room_y(a6), a0
                bsr player_along
                move.w d0, d5
                asr.l #4, d1
                sub.w axis_first_chunk(a0), d1
                lsl.w #2, d1
                move.l ram_room + room_priority(a6), a1
                move.l (a1, d1.w), a1
                lea ram_room + room_x(a6), a0
                bsr player_along
                move.w d0, d4
                asr.l #4, d1
                sub.w axis_first_chunk(a0), d1
                move.b (a1, d1.w), d3
                moveq #thing_size, d0
                mulu ram_facing(a6), d0
                lea ram_room + room_player + thing_clock(a6), a0
                add.w d0, a0

| Places the animation at a0 at d4, d5 in the room, and moves past it. d3 is 1 for high, 2 for low, or 0 for as drawn.
place_thing:    move.w (a0)+, d0
                lea ram_clocks + 2(a6), a1
                move.w (a1, d0.w), d0
                lsl.w #2, d0
                move.l (a0)+, a1
                move.l (a1, d0.w), a1
                move.l (a1), d2
                beq.s 1f
                move.w frame_stream(a1), d0
                add.w #ram_streamed, d0
                cmp.l (a6, d0.w), d2
                beq.s 1f
                move.l d2, (a6, d0.w)
                move.w frame_words(a1), d1
                move.w frame_vram(a1), d0
                bsr add_transfer
1:              move.w frame_priority(a1), d2
                tst.b d3
                beq.s 2f
                move.w d3, d2
                ror.w #1, d2
                and.w #0x8000, d2
2:              sub.w ram_camera(a6), d4
                sub.w ram_camera + 2(a6), d5
                move.w frame_count(a1), d3
                lea frame_pieces - piece_size(a1), a1
                bra.s 4f
| A sprite off the screen would still count towards the limits of its lines, so it is left out.
3:              lea piece_size(a1), a1
                move.w d4, d0
                add.w piece_x(a1), d0
                cmp.w ram_room + room_x + axis_screen(a6), d0
                bge.s 4f
                move.w d5, d1
                add.w piece_y(a1), d1
                cmp.w #224, d1
                bge.s 4f
                neg.w d0
                cmp.w piece_width(a1), d0
                bge.s 4f
                neg.w d1
                cmp.w piece_height(a1), d1
                bge.s 4f
                cmp.w d7, d6
                beq.s 5f
                addq.w #1, d6
                move.w #128, (a2)
                sub.w d1, (a2)+
                move.w piece_cells(a1), d1
                or.w d6, d1
                move.w d1, (a2)+
                move.w piece_tile(a1), d1
                or.w d2, d1
                move.w d1, (a2)+
                move.w #128, (a2)
                sub.w d0, (a2)+
4:              dbra d3, 3b
5:              rts

| Adds a DMA of d1 words from address d2 to VRAM address d0.
add_transfer:   move.w #0x9300, (a3)+
                move.w #0x9400, (a3)+
                move.w #0x9500, (a3)+
                move.w #0x9600, (a3)+
                move.w #0x9700, (a3)+
                move.b d1, -9(a3)
                lsr.w #8, d1
                move.b d1, -7(a3)
                lsr.l #1, d2
                move.b d2, -5(a3)
                lsr.l #8, d2
                move.b d2, -3(a3)
                lsr.l #8, d2
                move.b d2, -1(a3)
                bsr vram_command
                or.b #0x80, d0
                move.l d0, (a3)+
                rts
