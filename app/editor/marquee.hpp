#pragma once

#include "app/editor/gesture.hpp"
#include "app/editor/surface.hpp"

/// Selecting cells, and moving, copying and pasting them.
namespace sconce::editor {

Gesture begin_selecting(Editor& editor, const Surface& surface, const Pointer& pointer);
Gesture begin_moving_cells(Editor& editor, const Surface& surface, const Pointer& pointer);
void nudge_cells(Editor& editor, Point by);

void select_all_cells(Editor& editor);
void copy_cells(Editor& editor);
void erase_cells(Editor& editor);
/// At the mouse, or where they were copied from. They can then be moved without harming what is beneath.
void paste_cells(Editor& editor);

}  // namespace sconce::editor
