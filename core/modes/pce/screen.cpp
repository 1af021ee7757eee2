#include "core/modes/pce/screen.hpp"

#include "core/modes/pce/sprite_table.hpp"

namespace sconce::pce {
namespace {

/// The chip fetches cells in table order, front first, and drops those past the sixteenth on each line.
void apply_line_limit(Screen& screen) {
  const Rect bounds = screen.light.bounds;
  for (auto sprite = screen.sprites.rbegin(); sprite != screen.sprites.rend(); ++sprite) {
    if (sprite->palette < 0) continue;
    const int wanted = sprite->columns() * sprite->layers();
    const Rect lines = sprite->cells & bounds;
    for (int y = lines.y; y < lines.bottom(); ++y) {
      int& taken = screen.line_cells[y - bounds.y];
      if (taken + wanted > cells_per_line) {
        sprite->cells_before.resize(sprite->cells.height);
        sprite->cells_before[y - sprite->cells.y] = taken;
      }
      taken += wanted;
    }
  }
}

}  // namespace

Palettes tile_palettes_of(const TileColors& colors, const ScreenLight& light) {
  Palettes palettes;
  for (int palette = 0; palette < palette_count; ++palette)
    palettes[palette] = colors.lit(*light.tuning.shading, light.offset(palette));
  return palettes;
}

Screen build_screen(const Scene& scene, Point place) {
  const Stage& stage = *scene.stage;
  Screen screen{.light = light_screen(scene, place), .tile_colors = tile_colors_of(stage)};
  screen.tile_palettes = tile_palettes_of(*screen.tile_colors, screen.light);
  for (const Pose& pose : scene.poses) {
    if (!pose.drawn() || (pose.bounds & screen.light.bounds).empty()) continue;
    Sprite& sprite = screen.sprites.emplace_back(&pose, masked_frame(stage, *pose.sheet, *pose.frames, pose.frame));
    sprite.light = light_sprite(screen.light, pose, sprite.frame->colors->mask_side);
    sprite.cells = cells_on_screen(pose, screen.light.bounds);
    const int first = screen.sprite_palettes_wanted;
    screen.sprite_palettes_wanted += sprite.layers();
    if (screen.sprite_palettes_wanted > screen.light.tuning.sprite_palettes) continue;
    sprite.palette = first;
    for (int layer = 0; layer < sprite.layers(); ++layer) {
      screen.sprite_palettes[first + layer] =
          sprite.light.palette(*sprite.frame->colors, layer, *screen.light.tuning.shading);
    }
  }
  if (!scene.shows_lone_sheet()) apply_line_limit(screen);
  return screen;
}

std::vector<Color9> base_colors(const Scene& scene) {
  std::vector<Color9> colors;
  const auto add = [&](std::span<const Color9> more) {
    std::ranges::copy_if(more, std::back_inserter(colors),
                         [&](Color9 color) { return std::ranges::count(colors, color) == 0; });
  };
  if (!scene.shows_lone_sheet()) add(std::span(tile_colors_of(*scene.stage)->base).subspan(1));
  for (const Pose& pose : scene.poses) {
    if (!pose.drawn()) continue;
    const auto sprite = sprite_colors_of(*scene.stage, *pose.sheet, *pose.frames, pose.frame);
    add(sprite->gradients);
    add(sprite->accents);
  }
  return colors;
}

Point current_screen(const Scene& scene) {
  return screens_of(*scene.stage).clamp(scene.camera.value_or(scene.focus()) / screen_size);
}

}  // namespace sconce::pce
