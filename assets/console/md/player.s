| The program of a Mega Drive ROM: two scrolling planes, the window, sprites and a player.
| Throughout, a6 points at RAM, a5 at the VDP's control port and a4 at its data port.

                .include "layout.inc"

                .equ SPRITE_TABLE, 0xF000
                .equ SCROLL_TABLE, 0xF400
                .equ PICTURE_OFF, 0x8134 | with DMA and the vertical interrupt
                .equ PICTURE_ON, 0x8174
                .equ WRITE_CRAM, 0xC0000000
                .equ WRITE_VSRAM, 0x40000010

                .equ PAD_UP, 0
                .equ PAD_DOWN, 1
                .equ PAD_LEFT, 2
                .equ PAD_RIGHT, 3
                .equ PAD_START, 7

                .text
                .long 0, reset
                .fill 28, 4, 0x200 + 8
                .long vertical_blank
                .fill 33, 4, 0x200 + 8

| The exporter writes the titles, the checksum and the last address.
                .ascii "SEGA MEGA DRIVE "
                .ascii "MADE WITH SCONCE"
                .fill 96, 1, ' '
                .ascii "GM 00000000-00"
                .word 0
                .ascii "J               "
                .long 0, 0, 0xFF0000, 0xFFFFFF
                .fill 64, 1, ' '
                .ascii "JUE             "

| And these.
                .org 0x200
room_count:     .word 0
first_room:     .word 0
rooms:          .long 0         | a pointer to each

stopped:        bra.s stopped

vertical_blank: addq.w #1, RAM + ram_blanks
                rte

reset:          move.w #0x2700, sr
                moveq #15, d0
                and.b 0xA10001, d0
                beq.s 1f
                move.l #0x53454741, 0xA14000 | "SEGA": without it a console with TMSS locks the VDP
1:              lea RAM, a6
                lea 0xC00004, a5
                lea 0xC00000, a4
2:              move.w (a5), d0 | a reset may have cut a command or a DMA short
                btst #1, d0
                bne.s 2b
                lea vdp_setup(pc), a0
                move.w #0x8000, d0
                moveq #vdp_setup_end - vdp_setup - 1, d1
3:              move.b (a0)+, d0
                move.w d0, (a5)
                add.w #0x100, d0
                dbra d1, 3b
                move.b #0x9F, d0 | silence the PSG's four channels
4:              move.b d0, 0x11(a4)
                add.b #0x20, d0
                bcc.s 4b
                move.b #0x40, 0xA10009
                move.b #0x40, 0xA10003
                clr.w ram_pad(a6)
                move.w first_room(pc), ram_room_number(a6)
                move.w #0x2000, sr

start_room:     bsr load_room
                bsr follow_player
                bsr fill_planes
                bsr place_sprites
                bsr wait_for_blank
                lea ram_room + room_registers(a6), a0
                move.l (a0)+, (a5)
                move.l (a0)+, (a5)
                move.l #WRITE_CRAM, (a5)
                move.l ram_room + room_cram(a6), a0
                moveq #64 / 2 - 1, d0
1:              move.l (a0)+, (a4)
                dbra d0, 1b

frame:          bsr show
                move.w ram_pad(a6), d2
                bsr read_pad
                not.w d2
                and.w d0, d2
                btst #PAD_START, d2
                bne.s next_room
                bsr walk
                bsr run_clocks
                bsr follow_player
                bsr scroll_planes
                bsr place_sprites
                bsr wait_for_blank
                bra.s frame

next_room:      move.w ram_room_number(a6), d0
                addq.w #1, d0
                cmp.w room_count(pc), d0
                blo.s 1f
                moveq #0, d0
1:              move.w d0, ram_room_number(a6)
                bra.s start_room

| Registers 0-18. Plane B is at $C000, the window at $D000 and plane A at $E000, and both planes are 64x32.
vdp_setup:      .byte 0x04, PICTURE_OFF & 0xFF, 0xE000 >> 10, 0xD000 >> 10, 0xC000 >> 13, SPRITE_TABLE >> 9, 0, 0, 0, 0
                .byte 0xFF, 0, 0x81, SCROLL_TABLE >> 10, 0, 2, 1, 0, 0
vdp_setup_end:  .even

wait_for_blank: move.w ram_blanks(a6), d0
1:              cmp.w ram_blanks(a6), d0
                beq.s 1b
                rts

| Turns the VRAM address in d0 into the command that writes there.
vram_command:   and.l #0xFFFF, d0
                lsl.l #2, d0
                lsr.w #2, d0
                or.w #0x4000, d0
                swap d0
                rts

| Leaves the PAD_ bits of the keys that are down in d0 and in ram_pad.
read_pad:       lea 0xA10003, a0
                moveq #0x0F, d0
                and.b (a0), d0
                move.b #0, (a0)
                nop             | the pad needs time to answer
                nop
                nop
                nop
                moveq #0x20, d1
                and.b (a0), d1
                move.b #0x40, (a0)
                lsl.b #2, d1
                or.b d1, d0
                eor.b #0x8F, d0
                move.w d0, ram_pad(a6)
                rts

| Turns the picture black, and loads all that does not scroll.
load_room:      bsr.s wait_for_blank
                move.w #PICTURE_OFF, (a5)
                move.w #0x8700, (a5)
                move.l #WRITE_CRAM, (a5)
                move.w #0, (a4)
                move.l rooms(pc), a0
                move.w ram_room_number(a6), d0
                lsl.w #2, d0
                move.l (a0, d0.w), a0
                lea ram_room(a6), a1
                moveq #room_size / 2 - 1, d0
1:              move.w (a0)+, (a1)+
                dbra d0, 1b
                move.w #(ram_size - ram_cleared) / 2 - 1, d0
2:              clr.w (a1)+
                dbra d0, 2b
                clr.w ram_facing(a6)
                move.l ram_room + room_copies(a6), a0
3:              move.w (a0)+, d1
                beq.s 5f
                move.w (a0)+, d0
                bsr vram_command
                move.l d0, (a5)
                move.l (a0)+, a1
                subq.w #1, d1
4:              move.w (a1)+, (a4)
                dbra d1, 4b
                bra.s 3b
5:              rts

| In vertical blank: sends what the next frame needs, then waits for that frame to begin.
show:           move.l #WRITE_VSRAM, (a5)
                move.w ram_a + held_y(a6), (a4)
                move.w ram_b + held_y(a6), (a4)
                move.w #SCROLL_TABLE, d0
                bsr vram_command
                move.l d0, (a5)
                move.w ram_a + held_x(a6), d0
                neg.w d0
                move.w d0, (a4)
                move.w ram_b + held_x(a6), d0
                neg.w d0
                move.w d0, (a4)
                lea ram_transfers(a6), a0
1:              move.l (a0)+, (a5)
                move.l (a0)+, (a5)
                move.l (a0)+, (a5)
                move.w (a0)+, (a5) | the word that starts a DMA must come from RAM
                tst.w (a0)
                bne.s 1b
                move.w #PICTURE_ON, (a5)
2:              move.w (a5), d0
                btst #3, d0
                bne.s 2b
                rts

run_clocks:     move.l ram_room + room_clocks(a6), a0
                lea ram_clocks(a6), a1
                move.w ram_room + room_clock_count(a6), d0
                subq.w #1, d0
1:              movem.w (a0)+, d1-d3
                tst.w d3
                beq.s 2f
                tst.w ram_walking(a6)
                beq.s 3f
2:              addq.w #1, (a1)
                cmp.w (a1), d1
                bne.s 4f
                clr.w (a1)
                addq.w #1, 2(a1)
                cmp.w 2(a1), d2
                bne.s 4f
3:              clr.l (a1)
4:              addq.l #clock_size, a1
                dbra d0, 1b
                rts

                .include "walk.inc"
                .include "planes.inc"
                .include "sprites.inc"
