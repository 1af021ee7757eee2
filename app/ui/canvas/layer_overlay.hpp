#pragma once

#include "app/editor/surface.hpp"
#include "app/ui/canvas/canvas_view.hpp"

/// Showing a lighting layer, and the place of a problem, over the art.
namespace sconce::ui {

/// The layer to show now, or null.
const LayerSpec* overlaid_layer(const editor::Editor& editor);

/// Tints the cells by value. `image` shows `area` of the canvas.
void tint_layer(const editor::Surface& surface, const LayerSpec& layer, Rect area, Image& image);
/// Writes each cell's mark where there is room, and flags painted cells.
void mark_layer(const editor::Surface& surface, const LayerSpec& layer, const CanvasView& view);

/// On a sheet's frame that has the focus: a dot wherever the frame before it in its animation has another value.
void draw_onion_skin(const Context& context, const editor::Surface& surface, const LayerSpec& layer,
                     const CanvasView& view);

/// Lights up the pixels of `image` whose colour in `source` is one of `colors`, and dims the rest.
void highlight_colors(const Image& source, const std::vector<Rgba>& colors, Image& image);

}  // namespace sconce::ui
