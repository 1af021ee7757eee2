#pragma once

#include "app/ui/base/context.hpp"
#include "core/color/color9.hpp"

namespace sconce::ui {

/// All 512 colours, with `color` ringed. Returns whether one was clicked.
bool hardware_picker(Color9& color, const Ramp& ramp);

}  // namespace sconce::ui
