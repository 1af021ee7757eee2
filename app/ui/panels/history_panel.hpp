#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The undo steps, newest first. Clicking one goes to it.
void draw_history(Context& context);

}  // namespace sconce::ui
