#include "core/modes/modes.hpp"

#include "core/modes/bump/bump.hpp"
#include "core/modes/lantern/lantern.hpp"
#include "core/modes/lightmap/lightmap.hpp"
#include "core/modes/md/md.hpp"
#include "core/modes/pce/pce.hpp"
#include "core/modes/stencil/stencil.hpp"
#include "core/modes/unlit.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce {
namespace {

bool is_mark(const LayerSpec& layer) { return std::ranges::count(layers::marks, layer.key) > 0; }

}  // namespace

std::span<const Mode* const> all_modes() {
  static const std::array modes{&unlit_mode(),     &pce::mode(),  &md::mode(),     &lantern::mode(),
                                &lightmap::mode(), &bump::mode(), &stencil::mode()};
  return modes;
}

const Mode* find_mode(std::string_view id) {
  const auto found = std::ranges::find(all_modes(), id, [](const Mode* mode) { return mode->info.id; });
  return found == all_modes().end() ? nullptr : *found;
}

const Vocabulary& vocabulary() {
  static const Vocabulary all = [] {
    Vocabulary result;
    // Modes may share a setting or a layer.
    const auto add = [](auto& list, const auto& more) {
      for (const auto* item : more) {
        if (std::ranges::count(list, item) == 0) list.push_back(item);
      }
    };
    for (const Mode* mode : all_modes()) {
      result.modes.push_back(mode->info.id);
      add(result.settings, mode->info.settings);
      add(result.layers, mode->info.layers);
      add(result.asset_kinds, mode->info.asset_kinds);
    }
    add(result.layers,
        std::array{&layers::solid_cells, &layers::solid_tiles, &layers::opaque_cells, &layers::opaque_tiles});
    return result;
  }();
  return all;
}

const Mode& mode_of(const LayerSpec& layer) {
  const auto found = std::ranges::find_if(
      all_modes(), [&](const Mode* mode) { return std::ranges::count(mode->info.layers, &layer) > 0; });
  return found == all_modes().end() || is_mark(layer) ? unlit_mode() : **found;
}

CellReader shown_cells(const Scene& scene, const LayerSpec& layer) {
  if (!is_mark(layer)) return mode_of(layer).shown_cells(scene, layer);
  if (layer.owner == Owner::Room) {
    return [stage = scene.stage, mark = layer.key, paint = painted_grid(scene.room().painted, layer.key)](Point cell) {
      return stage->is_marked(mark, cell) ? layers::marked : paint.at(cell);
    };
  }
  const auto art = scene.stage->sheets.find(scene.stage->lone_sheet);
  const Grid marks = art == scene.stage->sheets.end() ? Grid{} : painted_grid(art->second.marks, layer.key);
  return [marks](Point frame) { return marks.at(frame); };
}

}  // namespace sconce
