// Times SDL2's software drawing on an RGB565 surface, at the same places as drawing-game.ts.
// It prints a JSON object: the median microseconds for 300 calls of each kind.
#include <SDL2/SDL.h>
#include <stdio.h>

enum { CALLS = 300, ROUNDS = 301 };
static const char *const KINDS[] = {"keyed", "opaque", "small", "large", "clear", "tiles"};

static SDL_Surface *surface(int width, int height) {
  return SDL_CreateRGBSurfaceWithFormat(0, width, height, 16, SDL_PIXELFORMAT_RGB565);
}

static int compare(const void *one, const void *other) {
  return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

int main(void) {
  SDL_Surface *screen = surface(240, 320), *ball = surface(16, 16), *tile = surface(16, 16);
  for (int at = 0; at < 256; at++) {
    double x = at % 16 - 7.5, y = at / 16 - 7.5;
    ((Uint16 *)tile->pixels)[at] = at + 1;
    ((Uint16 *)ball->pixels)[at] = x * x + y * y > 64 ? 0 : at + 1;
  }
  SDL_SetColorKey(ball, SDL_TRUE, 0);
  for (int kind = 0; kind < 6; kind++) {
    double us[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      Uint64 start = SDL_GetPerformanceCounter();
      for (int call = 0; call < CALLS; call++) {
        SDL_Rect place = {call * 37 % 224, call * 91 % 304, 16, 16};
        if (kind == 3) place = (SDL_Rect){place.x / 2, place.y / 2, 100, 100};
        if (kind == 5) place = (SDL_Rect){call % 15 * 16, call / 15 * 16, 16, 16};
        if (kind < 2 || kind == 5) SDL_BlitSurface(kind == 0 ? ball : tile, NULL, screen, &place);
        else SDL_FillRect(screen, kind == 4 ? NULL : &place, 0xf800);
      }
      us[round] = (SDL_GetPerformanceCounter() - start) * 1e6 / SDL_GetPerformanceFrequency();
    }
    qsort(us, ROUNDS, sizeof *us, compare);
    printf("%s\"%s\": %f", kind == 0 ? "{" : ", ", KINDS[kind], us[ROUNDS / 2]);
  }
  puts("}");
}
