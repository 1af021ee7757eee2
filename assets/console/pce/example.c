/* A lit, flickering screen with a sprite that the d-pad moves.
 *
 *   hucc -O2 example.c      or      huc example.c
 */

#include "huc.h"
#include "sconce.h"
#include "example_data.h"

#define CELLS 0x6E00 /* where the sprite goes in VRAM */

#ifdef EXAMPLE_LOOK
int x, y;

/* An overlaid pair is two layers, each with its own look and palette. */
void draw_sprite(void)
{
  unsigned char layer, row, column, cell;

  cell = 0;
  for (layer = 0; layer < EXAMPLE_LAYERS; ++layer) {
    sconce_place(layer, EXAMPLE_LOOK + layer, x + EXAMPLE_WIDTH / 2, y + EXAMPLE_HEIGHT / 2, NO_FLIP);
    for (row = 0; row < EXAMPLE_ROWS; ++row) {
      for (column = 0; column < EXAMPLE_COLUMNS; ++column) {
        spr_set(cell);
        spr_x(x + column * 16);
        spr_y(y + row * 16);
        spr_pattern(CELLS + cell * 64);
        spr_pal(layer);
        spr_pri(1);
        ++cell;
      }
    }
  }
  satb_update();
}

void move_sprite(void)
{
  if (joy(0) & JOY_LEFT) --x;
  if (joy(0) & JOY_RIGHT) ++x;
  if (joy(0) & JOY_UP) --y;
  if (joy(0) & JOY_DOWN) ++y;
}
#endif

void main(void)
{
  disp_off();
  set_screen_size(SCR_SIZE_32x32);
  init_satb();
  sconce_init();
  sconce_load(EXAMPLE_SCREEN);
#ifdef EXAMPLE_LOOK
  load_vram(CELLS, example_cells, EXAMPLE_LAYERS * EXAMPLE_ROWS * EXAMPLE_COLUMNS * 64);
  x = EXAMPLE_X;
  y = EXAMPLE_Y;
#endif
  vsync();
  disp_on();
  for (;;) {
    sconce_flicker();
#ifdef EXAMPLE_LOOK
    move_sprite();
    draw_sprite();
#endif
    sconce_light_all();
    vsync();
    sconce_upload();
  }
}
