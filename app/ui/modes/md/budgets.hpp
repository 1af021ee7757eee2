#pragma once

#include "app/ui/base/context.hpp"
#include "app/ui/canvas/canvas_view.hpp"

namespace sconce::ui {

/// The four palette lines, and how much of the console a room asks for.
void draw_md_budgets(const Context& context);

/// Beside the screen: for each of its lines, how near the sprites come to the console's limits.
void draw_line_chart(const Scene& scene, const CanvasView& view);

}  // namespace sconce::ui
