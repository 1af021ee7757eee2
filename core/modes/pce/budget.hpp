#pragma once

#include "core/modes/pce/screen.hpp"

namespace sconce::pce {

/// How much of the hardware one screen asks for.
struct Budget {
  int sprite_palettes = 0;
  int table_entries = 0;
  /// On the busiest line.
  int line_cells = 0;
  /// With every frame that the screen's actors can show loaded at once.
  int vram = 0;
};

Budget budget_of(const Scene& scene, const Screen& screen);

}  // namespace sconce::pce
