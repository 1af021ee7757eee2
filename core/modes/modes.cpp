#include "core/modes/modes.hpp"

#include "core/modes/pce/pce.hpp"
#include "core/modes/unlit.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce {

std::span<const Mode* const> all_modes() {
  static const std::array modes{&unlit_mode(), &pce::mode()};
  return modes;
}

const Mode* find_mode(std::string_view id) {
  const auto found = std::ranges::find(all_modes(), id, [](const Mode* mode) { return mode->info.id; });
  return found == all_modes().end() ? nullptr : *found;
}

const Vocabulary& vocabulary() {
  static const Vocabulary all = [] {
    Vocabulary result;
    for (const Mode* mode : all_modes()) {
      result.modes.push_back(mode->info.id);
      std::ranges::copy(mode->info.settings, std::back_inserter(result.settings));
      std::ranges::copy(mode->info.layers, std::back_inserter(result.layers));
    }
    result.layers.insert(result.layers.end(), {&layers::solid_cells, &layers::solid_tiles});
    return result;
  }();
  return all;
}

CellReader shown_cells(const Scene& scene, const LayerSpec& layer) {
  for (const Mode* mode : all_modes()) {
    if (std::ranges::count(mode->info.layers, &layer) > 0) return mode->shown_cells(scene, layer);
  }
  if (&layer == &layers::solid_cells) {
    return [stage = scene.stage, paint = painted_grid(scene.room().painted, layer.key)](Point cell) {
      return stage->is_solid(cell) ? layers::solid : paint.at(cell);
    };
  }
  const auto art = scene.stage->sheets.find(scene.stage->lone_sheet);
  return
      [solid = art == scene.stage->sheets.end() ? Grid{} : art->second.solid](Point frame) { return solid.at(frame); };
}

}  // namespace sconce
