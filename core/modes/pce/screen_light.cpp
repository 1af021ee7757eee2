#include "core/modes/pce/screen_light.hpp"

#include <cmath>

#include "core/base/noise.hpp"
#include "core/modes/overrides.hpp"
#include "core/modes/pce/settings.hpp"
#include "core/paint/shapes.hpp"

namespace sconce::pce {

namespace {

/// A wall is lit on its face, and a torch may hang on one, so only opaque cells with open ones on both sides block.
bool is_blocked(const Stage& stage, Point light, Point pixel) {
  bool left_the_wall = false;
  bool met_a_wall = false;
  for (const Rect step : line_shape(light / stage.tiles.tile, pixel / stage.tiles.tile)) {
    const bool opaque = stage.is_opaque(step.origin());
    if (met_a_wall && !opaque) return true;
    met_a_wall = left_the_wall && opaque;
    left_the_wall = left_the_wall || !opaque;
  }
  return false;
}

Bitmap<TileLight> light_cells(const Stage& stage, const SettingChain& chain, Rect bounds, Size cell) {
  const Rect cells = bounds.cells(cell);
  const int per_tile = light_tile.width / cell.width;
  const int walls = chain.number(settings::walls);
  const bool is_round = chain.text(settings::falloff) == "round";
  constexpr int farthest = 2 * palette_count + Light::most_strength;
  Bitmap<TileLight> result(cells.size());
  for (const Light& light : stage.room->lights) {
    if (!light.on || !(bounds.contains(light.position) || stage.settings(&light.settings).is_on(settings::spill)))
      continue;
    const Point source = light.position / cell - cells.origin();
    for (const Point p : Points(cells.size())) {
      TileLight& tile = result[p];
      const int steps =
          is_round ? static_cast<int>(std::lround(std::hypot(p.x - source.x, p.y - source.y))) : manhattan(p, source);
      int distance = steps / per_tile - light.strength;
      if (tile.light != nullptr && distance >= tile.distance) continue;
      if (walls > 0 && steps / per_tile < farthest &&
          is_blocked(stage, light.position, Rect::cell(p + cells.origin(), cell).centre()))
        distance += walls;
      if (tile.light == nullptr || distance < tile.distance) tile = {&light, distance};
    }
  }
  return result;
}

Bitmap<TileLight> light_map(const Stage& stage, Point screen) {
  const SettingChain chain = stage.settings(stage.room->screen_settings(screen));
  const Rect bounds = Rect::cell(screen, screen_size);
  const Size lit_cell{chain.number(settings::cell), chain.number(settings::cell)};
  const Bitmap<TileLight> lit = light_cells(stage, chain, bounds, lit_cell);
  const Bitmap<Cell> coarse =
      painted_grid(stage.room->painted, settings::palette_layer.key).read(bounds.cells(light_tile));
  const Bitmap<Cell> fine =
      painted_grid(stage.room->painted, settings::fine_palette_layer.key).read(bounds.cells(character_size));
  const Size cell = fine == Bitmap<Cell>(fine.size()) ? lit_cell : character_size;
  const int darkest = palette_count - 1 - chain.number(settings::hud_palettes);
  Bitmap<TileLight> result(bounds.cells(cell).size());
  for (const Point p : Points(result.size())) {
    const Point pixel = p * cell;
    const Cell paint = fine[pixel / character_size] != 0 ? fine[pixel / character_size] : coarse[pixel / light_tile];
    TileLight& tile = result[p] = lit[pixel / lit_cell];
    tile.distance = std::max(0, tile.distance);
    tile.painted = paint != 0;
    tile.palette = tile.painted ? std::min(palette_count, static_cast<int>(paint)) - 1
                                : std::min(darkest, (tile.distance + 1) / 2);
  }
  return result;
}

}  // namespace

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
          .corner_anchors = chain.text(settings::anchor) == "corner",
          .lit_palettes = palette_count - chain.number(settings::hud_palettes),
          .sprite_palettes = palette_count - chain.number(settings::hud_sprite_palettes),
          .shading = shading_of(stage)};
}

ScreenLight light_screen(const Scene& scene, Point screen) {
  const Stage& stage = *scene.stage;
  stage.cache->report();
  ScreenLight result{.bounds = Rect::cell(screen, screen_size), .tuning = tuning_of(stage, screen)};
  result.flicker = result.tuning.flicker_at(scene.tick);
  if (scene.show == fitted_view) {
    result.tuning = {.shading = std::make_shared<const Shading>(Shading::Recipe{})};
    result.flicker = 0;
  }
  result.tiles =
      stage.memo->get({"pce light map", stage.room->id, screen}, scene.stage, [&] { return light_map(stage, screen); });
  result.cell = result.tiles->size() == screen_tiles ? light_tile : character_size;
  return result;
}

}  // namespace sconce::pce
