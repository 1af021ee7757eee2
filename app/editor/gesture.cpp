#include "app/editor/gesture.hpp"

#include "app/editor/marquee.hpp"
#include "app/editor/room_commands.hpp"
#include "app/editor/sheet_commands.hpp"
#include "app/editor/stroke.hpp"

namespace sconce::editor {

Gesture begin_gesture(Editor& editor, const Pointer& pointer) {
  editor.document.commit();
  editor.work.marked.reset();
  const Tool tool = editor.tool();
  if (editor.in_sheet()) focus_frame_at(editor, pointer.pixel);
  if (tool == Tool::Pick || (paints(tool) && pointer.alt))
    return {[&editor](const Pointer& now) { pick_brush(editor, now.pixel); }};

  if (paints(tool) || tool == Tool::Move) {
    auto surface = current_surface(editor);
    const auto& selected = editor.work.marquee.cells;
    const bool in_selection = surface && selected && selected->contains(surface->cell_at(pointer.pixel));
    if ((tool == Tool::Select || tool == Tool::Move) && in_selection && !pointer.opposite)
      return begin_moving_cells(editor, *surface, pointer);
    if (surface && tool == Tool::Select) return begin_selecting(editor, *surface, pointer);
    if (surface && tool != Tool::Move) return begin_stroke(editor, std::move(*surface), pointer);
  }
  if (tool == Tool::Color) choose_color_at(editor, pointer);
  if (tool == Tool::Animate) return begin_animating(editor, pointer);
  if (editor.in_room() && !paints(tool)) return begin_object_gesture(editor, pointer);
  return {};
}

}  // namespace sconce::editor
