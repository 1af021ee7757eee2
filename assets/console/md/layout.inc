| What core/modes/md/export_rom.cpp appends, and what the player keeps in RAM. A pointer is four bytes; the rest are
| words.

| One axis of the walk. Positions are measured from the corner of the solid map, so none is negative.
                .struct 0
axis_position:  .space 2        | of the player's corner
axis_lowest:    .space 2        | the room's edge
axis_highest:   .space 2
axis_first_foot: .space 2       | from the corner
axis_last_foot: .space 2
axis_centre:    .space 2
axis_cell:      .space 2        | the size of a solid cell
axis_screen:    .space 2        | the size of the screen
axis_last_camera: .space 2
axis_first_chunk: .space 2      | of the sprite priority map
axis_size:

| Rows and columns past the last start again from the first.
                .struct 0
plane_rows:     .space 4        | a pointer to the map words of each row
plane_vram:     .space 2
plane_columns:  .space 2
plane_row_count: .space 2
plane_parallax: .space 4        | across and down, in 256ths
plane_scroll:   .space 4
plane_size:

| An animation, somewhere in the room.
                .struct 0
thing_x:        .space 2
thing_y:        .space 2
thing_clock:    .space 2        | its offset among the clocks
thing_frames:   .space 4        | a pointer to a frame for each step
thing_size:

                .struct 0
room_x:         .space axis_size
room_y:         .space axis_size
room_a:         .space plane_size
room_b:         .space plane_size
room_registers: .space 2 * 4
room_cram:      .space 4
room_copies:    .space 4        | to VRAM: a length in words, an address and a pointer, up to a length of 0
room_speed:     .space 2        | pixels a tick
room_solid:     .space 4        | a pointer to a row of bits for each row of cells
room_priority:  .space 4        | a pointer to a row of bytes for each row of chunks: 1 is high and 2 is low
room_clocks:    .space 4
room_clock_count: .space 2
room_near:      .space 4        | for each 64x64 square that the camera can be in, a pointer to the things near it:
room_near_width: .space 2       |   a count and the things in front of the player, then the same for those behind
room_player:    .space 5 * thing_size | for each facing
room_size:

| A clock counts steps of `period` ticks, up to `length`, and starts again.
                .struct 0
clock_period:   .space 2
clock_length:   .space 2
clock_walks:    .space 2        | it stands at 0 while the player does
clock_size:

                .struct 0
frame_tiles:    .space 4        | 0 where they stay in VRAM
frame_words:    .space 2
frame_vram:     .space 2
frame_stream:   .space 2        | its offset in `streamed`
frame_priority: .space 2        | as in a map word
frame_count:    .space 2
frame_pieces:

                .struct 0
piece_x:        .space 2        | from the thing
piece_y:        .space 2
piece_width:    .space 2
piece_height:   .space 2
piece_cells:    .space 2        | as in the sprite table, with no link
piece_tile:     .space 2
piece_size:

                .equ MOST_CLOCKS, 128
                .equ MOST_STREAMS, 256
                .equ MOST_TRANSFERS, 64

| Which cells of a plane its map in VRAM holds.
                .struct 0
held_column:    .space 4
held_row:       .space 4
held_x:         .space 2        | the plane's pixel at the screen's corner
held_y:         .space 2
held_size:

                .equ RAM, -0x8000
                .struct 0
ram_blanks:     .space 2
ram_pad:        .space 2
ram_room_number: .space 2
ram_facing:     .space 2        | none, down, up, left or right
ram_walking:    .space 2
ram_camera:     .space 4
ram_room:       .space room_size
ram_cleared:                    | each room starts with the rest at 0
ram_a:          .space held_size
ram_b:          .space held_size
ram_clocks:     .space MOST_CLOCKS * clock_size | ticks, then steps
ram_streamed:   .space MOST_STREAMS * 4 | the tiles that each stream's part of VRAM holds
ram_transfers:  .space MOST_TRANSFERS * 14
ram_sprites:    .space 80 * 8
ram_size:
