/* Sconce's PC Engine lighting runtime for HuC and HuCC. Include it once.
 * docs/pce-runtime.md in Sconce's manual describes it.
 */

#include "sconce_data.h"

#asm
        .include "sconce_pceas.inc"
#endasm

extern unsigned char sconce_look[16];
extern unsigned char sconce_x_low[16];
extern unsigned char sconce_x_high[16];
extern unsigned char sconce_y_low[16];
extern unsigned char sconce_y_high[16];
extern unsigned char sconce_flips[16];
extern unsigned int sconce_palettes[256];
extern unsigned char sconce_loaded;
extern unsigned char sconce_argument;

/* Call once, before anything else. */
void sconce_init(void)
{
#asm
        call sconce_far_init
#endasm
}

/* Makes a screen the current one, and copies its characters and BAT to VRAM. */
void sconce_load(unsigned char screen)
{
  sconce_argument = screen;
#asm
        call sconce_far_load
#endasm
}

/* Moves the flicker on. Call once a frame, before lighting sprites. */
void sconce_flicker(void)
{
#asm
        call sconce_far_flicker
#endasm
}

/* Says what a sprite palette lights. x and y are the sprite's centre; flips are FLIP_X and FLIP_Y. */
void sconce_place(unsigned char slot, unsigned char look, int x, int y, unsigned char flips)
{
  sconce_look[slot] = look;
  sconce_x_low[slot] = x;
  sconce_x_high[slot] = x >> 8;
  sconce_y_low[slot] = y;
  sconce_y_high[slot] = y >> 8;
  sconce_flips[slot] = flips;
}

void sconce_light(unsigned char slot)
{
  sconce_argument = slot;
#asm
        call sconce_far_light
#endasm
}

void sconce_light_all(void)
{
#asm
        call sconce_far_light_all
#endasm
}

/* Sends all palettes to the VCE. Call straight after vsync(). */
void sconce_upload(void)
{
#asm
        call sconce_far_upload
#endasm
}
