#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// A room's 32 live palettes, its falloff and its limits, or a sheet's masked palette.
void draw_pce_budgets(Context& context);

}  // namespace sconce::ui
