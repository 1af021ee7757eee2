#pragma once

#include "app/ui/modes/mode_extras.hpp"

namespace sconce::ui {

/// The open sheet's lighting settings, animations and frame grid.
void draw_sheet_inspector(Context& context, ModeExtras& extras);

}  // namespace sconce::ui
