/* Loaded into BlastEm ahead of SDL. It sends each frame down a socket and waits for a byte
   that says which keys are down. blastem.cpp is the other end. */

#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include <SDL.h>
#include <dlfcn.h>
#include <unistd.h>

enum { Link = 3, Left = 13, Top = 11, Width = 320, Height = 224 };

static const char* locked_pixels;
static int locked_pitch;
static unsigned char keys_down;

int SDL_LockTexture(SDL_Texture* texture, const SDL_Rect* rect, void** pixels, int* pitch) {
  int (*lock)(SDL_Texture*, const SDL_Rect*, void**, int*) = dlsym(RTLD_NEXT, "SDL_LockTexture");
  const int status = lock(texture, rect, pixels, pitch);
  locked_pixels = *pixels;
  locked_pitch = *pitch;
  return status;
}

void SDL_UnlockTexture(SDL_Texture* texture) {
  static const SDL_Keycode codes[] = {SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT, SDLK_RETURN};
  static char frame[Height][Width * 4];
  (void)texture;
  for (int y = 0; y < Height; ++y)
    SDL_memcpy(frame[y], locked_pixels + (Top + y) * locked_pitch + Left * 4, sizeof frame[y]);
  unsigned char keys = 0;
  if (write(Link, frame, sizeof frame) != sizeof frame || read(Link, &keys, 1) != 1) _exit(0);
  for (int bit = 0; bit < 5; ++bit) {
    SDL_Event event = {.key = {.type = keys >> bit & 1 ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.sym = codes[bit]}}};
    if ((keys ^ keys_down) >> bit & 1) SDL_PushEvent(&event);
  }
  keys_down = keys;
}

/* Nobody looks at the window. */
int SDL_RenderCopy(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* srcrect, const SDL_Rect* dstrect) {
  (void)renderer, (void)texture, (void)srcrect, (void)dstrect;
  return 0;
}

void SDL_RenderPresent(SDL_Renderer* renderer) { (void)renderer; }
