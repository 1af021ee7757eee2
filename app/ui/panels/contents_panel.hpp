#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The layers of the open room or sheet, and a room's lights and actors.
void draw_contents(Context& context);

}  // namespace sconce::ui
