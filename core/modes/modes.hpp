#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// In the order of the editor's tabs.
std::span<const Mode* const> all_modes();
/// Those after the unlit one.
inline std::span<const Mode* const> lighting_modes() { return all_modes().subspan(1); }

/// Null for an unknown id.
const Mode* find_mode(std::string_view id);
/// The settings and layers of all modes, and the layers that they share.
const Vocabulary& vocabulary();

/// The first mode that has this layer, or the unlit one for a layer that marks tiles or cells.
const Mode& mode_of(const LayerSpec& layer);

/// Any layer of the scene's room or lone sheet as it takes effect, whether it is shared or a mode's own.
CellReader shown_cells(const Scene& scene, const LayerSpec& layer);

}  // namespace sconce
