#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// Counts the problems and opens their list. It sits at the right of the current line.
void draw_problems_button(Context& context);
/// Clicking a problem goes to its place and marks it.
void draw_problems(Context& context);

}  // namespace sconce::ui
