#include "core/modes/pce/display.hpp"
#include "core/modes/pce/pce.hpp"
#include "core/modes/pce/screen.hpp"

namespace sconce::pce {
namespace {

/// Draws `part` of the room into `out`, whose top-left pixel is the room's `origin`.
void draw_background(const Screen& screen, const Display& display, const Bitmap<std::uint8_t>& indices, Rect part,
                     Point origin, Image& out) {
  std::array<std::array<Rgba, palette_size>, palette_count> palettes;
  for (int i = 0; i < palette_count; ++i)
    std::ranges::transform(screen.tile_palettes[i], palettes[i].begin(), std::cref(display));
  const Point corner = screen.light.bounds.origin();
  for (const Point tile : Points(part.cells(screen.light.cell))) {
    const Rect box = Rect::cell(tile, screen.light.cell) & part;
    const Rgba* palette = palettes[screen.light.tile_at(box.origin()).palette].data();
    for (int y = box.y; y < box.bottom(); ++y) {
      const std::uint8_t* from = &indices[Point{box.x, y} - corner];
      Rgba* to = &out[Point{box.x, y} - origin];
      for (int x = 0; x < box.width; ++x) to[x] = palette[from[x]];
    }
  }
}

void draw_sprites(const Screen& screen, const Display& display, Rect part, Point origin, Image& out) {
  for (const Sprite& sprite : screen.sprites) {
    if (sprite.palette < 0) continue;
    std::array<Rgba, 2 * palette_size> colors;
    for (int layer = 0; layer < sprite.layers(); ++layer) {
      std::ranges::transform(screen.sprite_palettes[sprite.palette + layer], colors.begin() + layer * palette_size,
                             std::cref(display));
    }
    for (const Point p : Points(sprite.pose->bounds & part)) {
      if (const int pixel = sprite.pixel_at(p); pixel != 0) out[p - origin] = colors[pixel];
    }
  }
}

}  // namespace

void render(const Scene& scene, Rect area, Image& out) {
  out.reshape(area.size());
  const auto display = display_of(*scene.stage);
  if (scene.shows_lone_sheet()) {
    out.fill({});
    draw_sprites(build_screen(scene, {}), *display, area, area.origin(), out);
    return;
  }
  for (const Point place : Points(area.cells(screen_size))) {
    const Screen screen = build_screen(scene, place);
    const Rect part = screen.light.bounds & area;
    draw_background(screen, *display, *screen_indices(*scene.stage, place), part, area.origin(), out);
    draw_sprites(screen, *display, part, area.origin(), out);
  }
}

}  // namespace sconce::pce
