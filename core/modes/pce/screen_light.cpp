#include "core/modes/pce/screen_light.hpp"

#include "core/base/noise.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {

int Tuning::flicker_at(int tick) const {
  return flicker == 0 ? 0 : noise_after(seed, tick / flicker_hold) * flicker >> 8;
}

Tuning tuning_of(const Stage& stage, Point screen) {
  const SettingChain chain = stage.settings(stage.room->screen_settings(screen));
  return {.overall = chain.number(settings::overall),
          .drop = chain.number(settings::drop),
          .flicker = chain.number(settings::flicker),
          .flicker_hold = chain.number(settings::flicker_hold),
          .seed = chain.number(settings::seed),
          .relief = chain.number(settings::relief),
          .corner_anchors = chain.text(settings::anchor) == "corner"};
}

ScreenLight light_screen(const Scene& scene, Point screen) {
  const Stage& stage = *scene.stage;
  ScreenLight result{.bounds = Rect::cell(screen, screen_size),
                     .tuning = tuning_of(stage, screen),
                     .tiles = Bitmap<TileLight>(screen_tiles)};
  result.flicker = result.tuning.flicker_at(scene.tick);
  const Rect tiles = Rect::cell(screen, screen_tiles);

  for (const Light& light : stage.room->lights) {
    if (!light.on ||
        !(result.bounds.contains(light.position) || stage.settings(&light.settings).is_on(settings::spill)))
      continue;
    const Point source = light.position / light_tile - tiles.origin();
    for (const Point p : Points(screen_tiles)) {
      TileLight& tile = result.tiles[p];
      const int distance = manhattan(p, source) - light.strength;
      if (tile.light == nullptr || distance < tile.distance) tile = {&light, distance};
    }
  }

  const Bitmap<Cell> paint = painted_grid(stage.room->painted, settings::palette_layer.key).read(tiles);
  for (const Point p : Points(screen_tiles)) {
    TileLight& tile = result.tiles[p];
    tile.distance = std::max(0, tile.distance);
    tile.painted = paint[p] != 0;
    tile.palette = std::min(palette_count - 1, tile.painted ? static_cast<int>(paint[p]) - 1 : (tile.distance + 1) / 2);
  }
  return result;
}

}  // namespace sconce::pce
