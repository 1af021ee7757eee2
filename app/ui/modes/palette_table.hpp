#pragma once

#include <span>

#include "app/ui/base/widgets.hpp"

namespace sconce::ui {

using PaletteRow = std::array<Rgba, 16>;

/// Palettes of 16, one a row, in `size`. A clear entry is left blank. Hovering names the entry.
void palette_table(const char* name, std::span<const PaletteRow> rows, ImVec2 size, int marked_row = -1);

}  // namespace sconce::ui
