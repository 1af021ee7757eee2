; The program of a PC Engine ROM: rooms, animated actors and a player, lit by the runtime that games use too.
; core/modes/pce/rom.cpp appends its data. A far pointer is three bytes: an address for MPR4, and a bank.

SCONCE_BANK = 1

        .include "sconce_ca65.inc"
        .include "boot.inc"

; A clock counts steps of `period` ticks, up to `length`, and starts again.
        .struct Clock
period  .word
length  .byte
walks   .byte                   ; it stands at 0 while the player does
        .endstruct

; An animation.
        .struct Track
clock   .byte
frames  .faraddr                ; a far pointer to a Frame for each step, four bytes apart
        .endstruct

; Positions are measured from the corner of the solid map, so none is negative.
        .struct Axis
position .word                  ; of the player's corner
lowest  .word                   ; the room's edge
highest .word
feet    .word 2                 ; their first and last pixels, from the corner
half    .word                   ; the centre, from the corner
cell    .word                   ; the size of a solid cell
screen  .word                   ; the size of a screen
screens .byte
        .endstruct

        .struct Room
axes    .tag Axis
        .tag Axis
walks   .byte                   ; 0 where there is no player
first_screen .byte
solid   .faraddr                ; a far pointer to a row of bits for each row of cells, four bytes apart
screens .faraddr                ; a far pointer to a Screen for each, four bytes apart
clocks  .faraddr
clock_count .byte
        .endstruct

        .struct Actor
centre_x .word
centre_y .word
slot    .byte
track   .tag Track
        .endstruct

        .struct Screen
sprite_copies .faraddr
character_set .byte             ; screens with the same number need the same VRAM
flicker .byte                   ; its clock
player  .res 5 * .sizeof(Track) ; for each facing
count   .byte
actors  .res 16 * .sizeof(Actor) ; front first
        .endstruct

        .struct Frame
looks   .byte 2
flips   .byte
count   .byte
entries .byte                   ; as in the sprite table, but placed from the centre, with palettes from the slot
        .endstruct

MOST_CLOCKS = 64

        .segment "HEADER"
room_count: .byte 0
first_room: .byte 0
rooms:      .faraddr 0          ; a far pointer to each Room, four bytes apart

        .zeropage
far:    .res 2
bank:   .res 1
number: .res 2
divisor: .res 2
remainder: .res 2
old_pad: .res 1
facing: .res 1                  ; none, down, up, left or right
walking: .res 1
room_number: .res 1
screen_number: .res 1           ; within the room
new_screen: .res 1
entries_left: .res 1

        .bss
actor:  .tag Actor
centre: .res 4                  ; the player's, on the screen
room:   .tag Room
screen: .tag Screen
clocks: .res MOST_CLOCKS * .sizeof(Clock)
clock_ticks: .res MOST_CLOCKS * .sizeof(Clock) ; words; a clock's number is its offset in all three
clock_steps: .res MOST_CLOCKS * .sizeof(Clock)

        .macro move from, to
        lda from
        sta to
        lda from + 1
        sta to + 1
        .endmacro

        .macro map pointer
        move pointer, far
        lda pointer + 2
        jsr map_bank
        .endmacro

        .code
main:   jsr sconce_init
        lda first_room
start_room:
        sta room_number
        jsr load_room
frame:  jsr find_screen
        jsr sconce_flicker
        jsr place_actors
        jsr sconce_light_all
        jsr wait_for_blank
        lda #PICTURE_ON
        jsr set_picture
        jsr sconce_upload
        lda new_screen
        beq @input
        stz new_screen
        jsr sconce_show         ; only the BAT is left to copy, and the copy stays ahead of the beam
@input: lda pad
        sta old_pad
        jsr read_pad
        lda old_pad
        eor #$FF
        and pad
        and #PAD_SELECT | PAD_RUN
        bne @next_room
        jsr walk
        jsr run_clocks
        bra frame
@next_room:
        lda room_number
        inc
        cmp room_count
        bcc start_room
        cla
        bra start_room

; Maps the far pointer that is `number` places into the table that `far` maps.
map_entry:
        asl number
        rol number + 1
        asl number
        rol number + 1
        clc
        lda far
        adc number
        sta number
        lda far + 1
        adc number + 1
        sta number + 1
        lda (number)
        sta far
        ldy #1
        lda (number),y
        sta far + 1
        iny
        lda (number),y
map_bank:
        clc
        adc #SCONCE_BANK
        tam4
        rts

; The same for place A.
map_entry_a:
        sta number
        stz number + 1
        bra map_entry

; Copies Y bytes (256 for 0) from `far` to `address`.
        .macro fetch address
:       dey
        lda (far),y
        sta address,y
        tya
        bne :-
        .endmacro

load_room:
        map rooms
        lda room_number
        jsr map_entry_a
        ldy #.sizeof(Room)
        fetch room
        map room + Room::clocks
        lda room + Room::clock_count
        asl
        asl
        tay
        fetch clocks
        stz clock_ticks
        tii clock_ticks, clock_ticks + 1, 2 * MOST_CLOCKS * .sizeof(Clock) - 1
        stz facing
        lda #$FF
        sta screen_number
        rts

run_clocks:
        clx
        ldy room + Room::clock_count
@clock: lda clocks + Clock::walks,x
        beq @tick
        lda walking
        bne @tick
        stz clock_steps,x
        bra @restart
@tick:  inc clock_ticks,x
        bne @compare
        inc clock_ticks + 1,x
@compare:
        lda clock_ticks,x
        cmp clocks + Clock::period,x
        bne @next
        lda clock_ticks + 1,x
        cmp clocks + Clock::period + 1,x
        bne @next
        inc clock_steps,x
        lda clock_steps,x
        cmp clocks + Clock::length,x
        bne @restart
        stz clock_steps,x
@restart:
        stz clock_ticks,x
        stz clock_ticks + 1,x
@next:  inx
        inx
        inx
        inx
        dey
        bne @clock
        rts

; Returns the column (X = 0) or row (X = the size of an Axis) of the player's screen in Y, and the player's centre on
; that screen in `number`.
screen_along:
        clc
        lda room + Axis::position,x
        adc room + Axis::half,x
        tay
        lda room + Axis::position + 1,x
        adc room + Axis::half + 1,x
        say
        sec
        sbc room + Axis::lowest,x
        sta number
        tya
        sbc room + Axis::lowest + 1,x
        sta number + 1
        cly
        bcc @found
@next:  iny
        tya
        cmp room + Axis::screens,x
        beq @back
        sec
        lda number
        sbc room + Axis::screen,x
        pha
        lda number + 1
        sbc room + Axis::screen + 1,x
        bcc @before
        sta number + 1
        pla
        sta number
        bra @next
@before:
        pla
@back:  dey
@found: rts

find_screen:
        ldx #.sizeof(Axis)
        jsr screen_along
        phy
        move number, centre + 2
        clx
        jsr screen_along
        move number, centre
        tya
        ply
        beq @found
@row:   clc
        adc room + Axis::screens
        dey
        bne @row
@found: cmp screen_number
        bne enter_screen
        rts

enter_screen:
        sta screen_number
        clc
        adc room + Room::first_screen
        jsr sconce_select
        map room + Room::screens
        lda screen_number
        jsr map_entry_a
        ldy #.sizeof(Screen)
        fetch screen
        ldx screen + Screen::flicker
        lda clock_steps,x
        sta sconce_step
        lda clock_ticks,x
        sta sconce_held
        inc new_screen
        lda screen + Screen::character_set
        cmp sconce_loaded
        beq @done
        jsr wait_for_blank      ; the game stands still while the picture is off
        lda #PICTURE_OFF
        jsr set_picture
        jsr sconce_show
        map screen + Screen::sprite_copies
        tma4
        tam3
        lda far
        sta sconce_pointer
        lda far + 1
        eor #$80 ^ $60          ; the copies themselves use MPR4
        sta sconce_pointer + 1
        cly
        lda (sconce_pointer)
        beq @loaded
        jsr sconce_copy_list
@loaded:
        jsr wait_for_blank      ; so that a whole frame is left for the sprites
@done:  rts

; Fills the sprite table and the runtime's slots.
place_actors:
        stz sconce_look
        tii sconce_look, sconce_look + 1, 15
        jsr open_satb
        stx entries_left
        clx
        lda screen + Screen::count
        beq @player
@actor: pha
        cly
@field: lda screen + Screen::actors,x
        sta actor,y
        inx
        iny
        cpy #.sizeof(Actor)
        bne @field
        phx
        jsr place_actor
        plx
        pla
        dec
        bne @actor
@player:
        tii centre, actor, 4
        stz actor + Actor::slot
        lda facing
        asl
        asl
        tax
        cly
@track: lda screen + Screen::player,x
        sta actor + Actor::track,y
        inx
        iny
        cpy #.sizeof(Track)
        bne @track
        jsr place_actor
        ldx entries_left
        jmp close_satb

place_actor:
        map actor + Actor::track + Track::frames
        ldx actor + Actor::track + Track::clock
        lda clock_steps,x
        jsr map_entry_a
        ldx actor + Actor::slot
        cly
@layer: lda (far),y
        beq @entries
        sta sconce_look,x
        lda actor + Actor::centre_x
        sta sconce_x_low,x
        lda actor + Actor::centre_x + 1
        sta sconce_x_high,x
        lda actor + Actor::centre_y
        sta sconce_y_low,x
        lda actor + Actor::centre_y + 1
        sta sconce_y_high,x
        phy
        ldy #Frame::flips
        lda (far),y
        sta sconce_flips,x
        ply
        inx
        iny
        cpy #2
        bne @layer
@entries:
        ldy #Frame::count
        lda (far),y
        beq @done
        tax
        lda #Frame::entries
@entry: clc
        adc far
        sta far
        bcc @place
        inc far + 1
@place: jsr place_entry
        lda #8
        dex
        bne @entry
@done:  rts

; An entry off the side would still count towards the 16 cells of a line, so it is left out.
place_entry:
        clc
        lda (far)
        adc actor + Actor::centre_y
        sta number
        ldy #1
        lda (far),y
        adc actor + Actor::centre_y + 1
        sta number + 1
        cmp #2
        bcs @done
        iny
        lda (far),y
        adc actor + Actor::centre_x
        sta divisor
        iny
        lda (far),y
        adc actor + Actor::centre_x + 1
        sta divisor + 1
        beq @left
        dec
        bne @done
        lda divisor
        cmp #32
        bcs @done
        bra @shown
@left:  lda divisor
        cmp #32 - 16 + 1
        bcc @done
@shown: lda number
        sta VDC_LOW
        lda number + 1
        sta VDC_HIGH
        lda divisor
        sta VDC_LOW
        lda divisor + 1
        sta VDC_HIGH
        iny
        lda (far),y
        sta VDC_LOW
        iny
        lda (far),y
        sta VDC_HIGH
        iny
        lda (far),y
        clc
        adc actor + Actor::slot
        sta VDC_LOW
        iny
        lda (far),y
        sta VDC_HIGH
        dec entries_left
@done:  rts

        .include "walk.inc"
