#pragma once

#include "app/editor/editor.hpp"
#include "core/paint/ink.hpp"

namespace sconce::editor {

/// Whatever the paint tools are working on, described so that they need not know what it is.
struct Surface {
  std::string label;
  Grid grid;
  /// Where cell 0,0 starts and how far apart cells are, in canvas pixels.
  Point origin;
  Size pitch;
  Rect bounds;
  /// What each cell shows, painted or not. Fill, pick and copy go by it.
  CellReader shown;
  /// `shown` is `grid`, which is quicker to read in bulk.
  bool shows_grid = false;
  bool only_where_shown = false;
  /// What the brush lays down, repeating.
  Bitmap<Cell> pattern;
  std::function<void(Project&, Grid)> store;

  Point cell_at(Point pixel) const { return (pixel - origin) / pitch; }
  Rect pixels_of(Rect cells) const { return cells.pixels(pitch).moved(origin); }
};

/// Empty where there is nothing to paint on or with.
std::optional<Surface> current_surface(Editor& editor);
/// Any lighting layer of the scene's room or sheet.
Surface layer_surface(const Scene& scene, const LayerSpec& layer, Cell value);

/// The layer that painted tiles go on. It may not exist yet.
Id tile_layer_in_use(const Editor& editor);

/// Takes the tile or the value at a canvas pixel into the brush.
void pick_brush(Editor& editor, Point pixel);

}  // namespace sconce::editor
