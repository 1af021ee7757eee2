#pragma once

#include "core/modes/light_settings.hpp"

namespace sconce::ui {

/// A graph whose points can be dragged, added and removed. `held` is kept from frame to frame.
void curve_field(const char* id, lights::Curve& curve, int& held);

}  // namespace sconce::ui
