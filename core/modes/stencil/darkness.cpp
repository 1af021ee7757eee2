#include "core/modes/stencil/darkness.hpp"

#include "core/modes/stencil/phases.hpp"
#include "core/modes/stencil/settings.hpp"

namespace sconce::stencil {

Rect cells_in_view(const Scene& scene) {
  const TileArt& tiles = scene.stage->tiles;
  const Rect view = Rect::of(view_cells(scene.stage->settings()));
  if (scene.camera) return view.moved(*scene.camera / tiles.tile);
  const Point viewer = scene.poses.empty() ? tiles.bounds().centre() + scene.walker.position : scene.focus();
  return view.moved(viewer / tiles.tile - view.centre());
}

Darkness::Darkness(const Scene& scene) : cells(cells_in_view(scene)), lights(cells.size()) {
  const Stage& stage = *scene.stage;
  const SettingChain chain = stage.settings();
  const Clock clock(chain);
  minutes = clock.time_at(scene.tick);
  phase = clock.phase_at(minutes);
  torch = chain.number(settings::torch);
  pattern = phase_pattern(stage.project, chain, phase);

  for (const Light& light : stage.room->lights) {
    const int radius = stage.settings(&light.settings).number(settings::radius) + light.strength;
    if (!light.on || radius < 0) continue;
    const Point source = light.position / stage.tiles.tile - cells.origin();
    for (const Point p :
         Points(Rect::spanning(source - Point{radius, radius}, source + Point{radius, radius}) & lights.bounds())) {
      if (lights[p] == nullptr && reaches(radius, p - source)) lights[p] = &light;
    }
  }

  const auto sight = static_cast<Sight>(std::ranges::find(settings::sight.choices, chain.text(settings::sight)) -
                                        settings::sight.choices.begin());
  hidden = stage.memo->get({"stencil sight", stage.room->id, {}}, std::pair{scene.stage, cells}, [&] {
    Bitmap<std::uint8_t> opaque(cells.size());
    for (const Point cell : Points(cells & stage.tiles.cells()))
      opaque[cell - cells.origin()] = stage.is_opaque(cell) ? 1 : 0;
    return hidden_cells(sight, opaque, opaque.bounds().centre());
  });
}

Walker walk_by_tiles(const Stage& stage, Walker walker, Keys keys) {
  constexpr int ticks_a_step = 8;
  const Point wanted = keys.step();
  if (wanted == Point{}) return {walker.position, walker.facing, 0};
  const Direction facing = facing_after(walker.facing, wanted);
  const Size tile = stage.tiles.tile;
  // With no actor there is only a viewer, who starts in the middle and passes through walls.
  const bool has_player = !stage.room->actors.empty();
  const Point middle = Rect::of(has_player ? size_of(stage, stage.room->actors.front()) : stage.tiles.size).centre();
  const bool is_due = walker.ticks_walked % ticks_a_step == 0;
  for (const Point step : {Point{wanted.x, 0}, Point{0, wanted.y}}) {
    const Point cell = (walker.position + middle) / tile + step;
    if (is_due && stage.tiles.cells().contains(cell) && (!has_player || !stage.is_solid(cell)))
      walker.position = walker.position + step * tile;
  }
  return {walker.position, facing, walker.ticks_walked + 1};
}

}  // namespace sconce::stencil
