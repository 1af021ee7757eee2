#pragma once

#include "app/editor/gesture.hpp"
#include "app/editor/surface.hpp"

namespace sconce::editor {

/// The pencil, eraser, fill, line, rectangle or polygon: a shape and an ink.
Gesture begin_stroke(Editor& editor, Surface surface, const Pointer& pointer);

/// The cells that a click at `cell` would cover with the pencil.
Rect brush_footprint(const Editor& editor, const Surface& surface, Point cell);

}  // namespace sconce::editor
