#pragma once

#include "app/ui/canvas/canvas_view.hpp"

/// What is drawn over the canvas's art to show what can be taken hold of.
namespace sconce::ui {

void decorate_room(const Context& context, const Scene& scene, const CanvasView& view);
/// Only the lights and actors.
void decorate_objects(const Context& context, const Scene& scene, const CanvasView& view);
void decorate_sheet(const Context& context, const Frames& frames, const CanvasView& view);

}  // namespace sconce::ui
