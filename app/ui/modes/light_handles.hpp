#pragma once

#include "app/editor/gesture.hpp"
#include "app/ui/canvas/canvas_view.hpp"

namespace sconce::ui {

/// Null unless a room's light is selected.
const Light* chosen_light(const Context& context);

/// Its reach, with handles for its radius, direction, spread and offset.
void draw_light_handles(const Context& context, const CanvasView& view);
std::optional<editor::Gesture> grab_light_handle(const Context& context, const CanvasView& view);

}  // namespace sconce::ui
