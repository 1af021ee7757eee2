#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// Takes the canvas's place while the project is empty.
void draw_welcome(Context& context);

}  // namespace sconce::ui
