#include "app/editor/marquee.hpp"

namespace sconce::editor {
namespace {

Bitmap<Cell> read_shown(const Surface& surface, Rect cells) {
  Bitmap<Cell> content(cells.size());
  for (const Point p : Points(cells & surface.bounds)) content[p - cells.origin()] = surface.shown(p);
  return content;
}

/// Takes the selected cells off the grid, unless they are still floating from the last move or paste.
void lift(Marquee& marquee, const Surface& surface) {
  if (marquee.floating && marquee.floating->result == surface.grid) return;
  marquee.floating = {read_shown(surface, *marquee.cells), surface.grid};
  paint(marquee.floating->beneath, {*marquee.cells}, surface.bounds, plain_ink(0));
}

void put_down(Editor& editor, const Surface& surface, Point origin, const std::string& verb) {
  Marquee& marquee = editor.work.marquee;
  Marquee::Floating& floating = *marquee.floating;
  marquee.cells = Rect::at(origin, floating.content.size());
  floating.result = floating.beneath;
  paint(floating.result, {*marquee.cells}, surface.bounds, [&](Point p, Cell old) {
    const Cell value = floating.content[p - origin];
    return value == 0 || (surface.only_where_shown && surface.shown(p) == 0) ? old : value;
  });
  editor.document.edit(verb + " " + surface.label, [&](Project& project) { surface.store(project, floating.result); });
}

}  // namespace

Gesture begin_selecting(Editor& editor, const Surface& surface, const Pointer& pointer) {
  editor.work.marquee = {};
  editor.work.selection = {};
  if (pointer.opposite) return {};
  return {[&editor, surface, start = pointer.pixel](const Pointer& now) {
    const Rect cells = Rect::spanning(surface.cell_at(start), surface.cell_at(now.pixel)) & surface.bounds;
    // A click without a drag only drops the selection.
    if (!cells.empty() && (now.pixel != start || editor.work.marquee.cells)) editor.work.marquee.cells = cells;
  }};
}

Gesture begin_moving_cells(Editor& editor, const Surface& surface, const Pointer& pointer) {
  lift(editor.work.marquee, surface);
  const Point grip = surface.cell_at(pointer.pixel) - editor.work.marquee.cells->origin();
  return {[&editor, surface, grip](const Pointer& now) {
    const Point origin = surface.cell_at(now.pixel) - grip;
    const Marquee& marquee = editor.work.marquee;
    if (marquee.floating && origin != marquee.cells->origin()) put_down(editor, surface, origin, "Move");
  }};
}

void nudge_cells(Editor& editor, Point by) {
  const auto surface = current_surface(editor);
  if (!surface || !editor.work.marquee.cells) return;
  lift(editor.work.marquee, *surface);
  put_down(editor, *surface, editor.work.marquee.cells->origin() + by, "Move");
}

void select_all_cells(Editor& editor) {
  if (const auto surface = current_surface(editor)) editor.work.marquee = {surface->bounds};
  editor.choose_tool(Tool::Select);
}

void copy_cells(Editor& editor) {
  editor.room_clipboard.reset();
  const auto surface = current_surface(editor);
  const auto& cells = editor.work.marquee.cells;
  if (surface && cells)
    editor.clipboard = {editor.layer(), editor.work.brush.tileset, read_shown(*surface, *cells), cells->origin()};
}

void erase_cells(Editor& editor) {
  auto surface = current_surface(editor);
  Marquee& marquee = editor.work.marquee;
  if (!surface || !marquee.cells) return;
  lift(marquee, *surface);
  editor.document.edit("Erase " + surface->label,
                       [&](Project& project) { surface->store(project, marquee.floating->beneath); });
  marquee.floating.reset();
}

void paste_cells(Editor& editor) {
  if (!editor.clipboard) return;
  const Clipboard& clipboard = *editor.clipboard;
  const bool fits_here =
      clipboard.layer == nullptr ? editor.in_room() : std::ranges::count(editor.layers(), clipboard.layer) > 0;
  if (!fits_here) {
    editor.notice = "What was copied belongs to another kind of layer";
    return;
  }
  editor.choose_layer(clipboard.layer);
  if (clipboard.layer == nullptr) editor.work.brush.tileset = clipboard.tileset;
  const auto surface = current_surface(editor);
  if (!surface) return;
  editor.choose_tool(Tool::Select);
  editor.work.marquee.floating = {clipboard.content, surface->grid};
  put_down(editor, *surface,
           surface->bounds.clamp(editor.work.hover ? surface->cell_at(*editor.work.hover) : clipboard.origin), "Paste");
}

}  // namespace sconce::editor
