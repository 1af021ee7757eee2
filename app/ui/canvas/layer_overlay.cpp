#include "app/ui/canvas/layer_overlay.hpp"

#include <bitset>

#include "core/color/fit.hpp"

namespace sconce::ui {
namespace {

Rect cells_over(const editor::Surface& surface, Rect area) {
  return area.empty() ? Rect{}
                      : Rect::spanning(surface.cell_at(area.origin()), surface.cell_at(area.last())) & surface.bounds;
}

void veil(std::span<Rgba> row, Rgba color) {
  for (Rgba& pixel : row) {
    // What `over` gives for an opaque pixel, with no division by a variable.
    const auto mix = [&](int top, int bottom) {
      return static_cast<std::uint8_t>(static_cast<unsigned>(top * color.a + bottom * (255 - color.a) + 127) / 255);
    };
    pixel = pixel.a == 255 ? Rgba{mix(color.r, pixel.r), mix(color.g, pixel.g), mix(color.b, pixel.b), 255}
                           : over(color, pixel);
  }
}

/// For what cannot take paint, so that its colours are not mistaken for the layer's.
void darken(std::span<Rgba> row) {
  for (Rgba& pixel : row) pixel = over({0, 0, 0, static_cast<std::uint8_t>(pixel.a * 2 / 5)}, pixel);
}

}  // namespace

const LayerSpec* overlaid_layer(const editor::Editor& editor) {
  if (editor.work.marked) return nullptr;
  if (editor.layer() != nullptr && editor::paints(editor.tool())) return editor.layer();
  if (editor.in_sheet()) return editor.view.unlit ? nullptr : editor.layer();
  if (!editor.view.overlay) return nullptr;
  return editor.layer() != nullptr ? editor.layer() : editor.layers().front();
}

void tint_layer(const editor::Surface& surface, const LayerSpec& layer, Rect area, Image& image) {
  if (std::ranges::all_of(layer.values, [](const LayerSpec::Value& value) { return value.color.a == 0; })) return;
  const auto tint = [&](Point cell, Cell value) {
    const Rect part = (surface.pixels_of(Rect::at(cell, {1, 1})) & area).moved(Point{} - area.origin());
    for (int y = part.y; y < part.bottom(); ++y) {
      const std::span row(image.row(y) + part.x, part.width);
      value != 0 ? veil(row, layer.values[value - 1].color) : darken(row);
    }
  };
  const Rect cells = cells_over(surface, area);
  if (!surface.shows_grid) {
    for (const Point cell : Points(cells)) {
      if (const Cell value = surface.shown(cell); value != 0 || layer.only_where_shown) tint(cell, value);
    }
    return;
  }
  // Paint is sparse, and its cells may be single pixels, so most blocks are passed over at a glance.
  constexpr Size block_size{32, 32};
  const Bitmap<Cell> blank(block_size);
  for (const Point place : Points(cells.cells(block_size))) {
    const Rect block = Rect::cell(place, block_size);
    const Bitmap<Cell> paint = surface.grid.read(block);
    if (paint == blank) continue;
    for (const Point cell : Points(block & cells)) {
      if (const Cell value = paint[cell - block.origin()]; value != 0) tint(cell, value);
    }
  }
}

void mark_layer(const editor::Surface& surface, const LayerSpec& layer, const CanvasView& view) {
  const float side = view.zoom() * static_cast<float>(std::min(surface.pitch.width, surface.pitch.height));
  // Flags tell paint from what the mode works out. Where the tint is all that shows a value, they would hide its shape.
  if (side < em(0.4F) || layer.values.front().mark.empty()) return;
  const Rect cells = cells_over(surface, view.viewport.visible());
  const Bitmap<Cell> paint = surface.grid.read(cells);
  for (const Point cell : Points(cells)) {
    const bool painted = paint[cell - cells.origin()] != 0;
    if (!painted && side < em(1)) continue;
    const Cell value = surface.shown(cell);
    if (value == 0) continue;
    const LayerSpec::Value& shown = layer.values[value - 1];
    const ImRect box = view.box(surface.pixels_of(Rect::at(cell, {1, 1})));
    const bool on_flat_color = shown.color.a == 255;
    const float flag = std::min(side / 2.5F, em(0.6F));
    if (painted)
      ImGui::GetWindowDrawList()->AddTriangleFilled(box.Min, box.Min + ImVec2(flag, 0), box.Min + ImVec2(0, flag),
                                                    on_flat_color ? color::ink : color::accent);
    if (side < em(1) || shown.mark.empty()) continue;
    if (on_flat_color) {
      draw_text(box, shown.mark, faded(color::ink, 200), 0.5F, small_font());
    } else {
      draw_tag(box.GetCenter(), shown.mark, painted ? color::accent : color::text, small_font());
    }
  }
}

void draw_onion_skin(const Context& context, const editor::Surface& surface, const LayerSpec& layer,
                     const CanvasView& view) {
  const Frames& frames = *context.frames();
  const editor::Workspace& work = context.editor.work;
  const Point frame = work.hover ? frames.frame_at(*work.hover) : work.shot.frame;
  if (!frames.has(frame) || layer.cell != Size{1, 1}) return;
  Point before = frames.numbered(std::max(0, frames.number_of(frame) - 1));
  for (const Animation& animation : context.sheet()->animations) {
    const auto found = std::ranges::find(animation.frames, frame);
    if (found != animation.frames.end())
      before = found == animation.frames.begin() ? animation.frames.back() : *(found - 1);
  }
  for (const Point cell : Points(frames.bounds(frame) & view.viewport.visible())) {
    const Cell value = surface.shown(cell + (before - frame) * frames.pitch());
    if (value == 0 || value == surface.shown(cell)) continue;
    const ImVec2 centre = view.box(Rect::at(cell, {1, 1})).GetCenter();
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, view.zoom() * 0.3F, color::ink, 8);
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, view.zoom() * 0.22F, to_color(layer.values[value - 1].color),
                                                8);
  }
}

void highlight_colors(const Image& source, const std::vector<Rgba>& colors, Image& image) {
  std::bitset<color_bins> wanted;
  for (const Rgba color : colors) wanted.set(color_bin(color));
  for (const Point p : Points(image.size())) {
    const bool hit = source[p].visible() && wanted[color_bin(source[p])];
    image[p] = hit ? Rgba{255, 64, 224, 255} : over({0, 0, 0, 120}, image[p]);
  }
}

}  // namespace sconce::ui
