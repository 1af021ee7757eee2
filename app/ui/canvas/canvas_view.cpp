#include "app/ui/canvas/canvas_view.hpp"

#include <numbers>

namespace sconce::ui {
namespace {

/// Filled strips, because stroked lines straddle pixels and blur.
void draw_border(const ImRect& box, float width, ImU32 tint) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min - ImVec2(width, width), {box.Max.x + width, box.Min.y}, tint);
  draw.AddRectFilled({box.Min.x - width, box.Max.y}, box.Max + ImVec2(width, width), tint);
  draw.AddRectFilled({box.Min.x - width, box.Min.y}, box.GetBL(), tint);
  draw.AddRectFilled(box.GetTR(), {box.Max.x + width, box.Max.y}, tint);
}

}  // namespace

void CanvasView::outline(Rect pixels, ImU32 tint) const {
  draw_border(box(pixels), 2 * hairline(), faded(color::canvas, 150));
  draw_border(box(pixels), hairline(), tint);
}

void CanvasView::polygon(std::span<const Rect> corners) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const Rect corner : corners) draw.PathLineTo(box(corner).GetCenter());
  draw.PathStroke(faded(color::text, 200), ImDrawFlags_Closed, hairline());
  for (const Rect corner : corners) draw.AddCircleFilled(box(corner).GetCenter(), em(0.2F), color::accent);
}

void CanvasView::grid(Rect area, Size cell, ImU32 tint) const {
  if (zoom() * static_cast<float>(std::min(cell.width, cell.height)) < em(0.4F)) return;
  const Rect shown = area & viewport.visible();
  const Rect cells = shown.cells(cell);
  const ImRect limits = box(shown);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (int column = cells.x + 1; column < cells.right(); ++column) {
    const float x = at(Point{column, 0} * cell).x;
    draw.AddRectFilled({x, limits.Min.y}, {x + hairline(), limits.Max.y}, tint);
  }
  for (int row = cells.y + 1; row < cells.bottom(); ++row) {
    const float y = at(Point{0, row} * cell).y;
    draw.AddRectFilled({limits.Min.x, y}, {limits.Max.x, y + hairline()}, tint);
  }
}

void CanvasView::backdrop(Rect pixels) const {
  const Rect shown = pixels & viewport.visible();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box(shown).Min, box(shown).Max, IM_COL32(40, 42, 51, 255));
  int side = 4;
  while (zoom() * static_cast<float>(side) < em(1)) side *= 2;
  for (const Point cell : Points(shown.cells({side, side}))) {
    const ImRect square = box(Rect::cell(cell, {side, side}) & shown);
    if ((cell.x + cell.y) % 2 != 0) draw.AddRectFilled(square.Min, square.Max, IM_COL32(46, 48, 58, 255));
  }
}

void CanvasView::frame_outlines(const Frames& frames) const {
  const Rect shown =
      Rect::spanning(frames.frame_at(viewport.visible().origin()), frames.frame_at(viewport.visible().last())) &
      Rect::of(frames.count);
  constexpr int most_outlines = 3000;
  if (shown.size().area() > most_outlines) return;
  for (const Point frame : Points(shown)) {
    ImRect inside = box(frames.bounds(frame));
    inside.Min += ImVec2(hairline(), hairline());
    draw_border(inside, hairline(), IM_COL32(112, 117, 138, 255));
  }
}

void CanvasView::animation_path(const Frames& frames, const std::vector<Point>& run, ImU32 tint) const {
  int number = 0;
  for (const Point frame : run) {
    ++number;
    if (!frames.has(frame)) continue;
    const ImRect place = box(frames.bounds(frame));
    ImGui::GetWindowDrawList()->AddRectFilled(place.Min, place.Max, faded(tint, 26));
    outline(frames.bounds(frame), tint);
    if (place.GetWidth() > em(1.8F))
      draw_tag(place.Min + ImVec2(em(0.6F), em(0.6F)), std::to_string(number), tint, small_font());
  }
}

void draw_light(ImVec2 centre, bool on) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImU32 tint = on ? color::accent : color::dim;
  const float radius = em(0.36F);
  for (const auto& [shade, width] :
       {std::pair{faded(color::canvas, 170), 3.5F * hairline()}, {tint, 1.5F * hairline()}}) {
    draw.AddCircle(centre, radius, shade, 20, width);
    for (int ray = 0; on && ray < 8; ++ray) {
      const float angle = static_cast<float>(ray) * std::numbers::pi_v<float> / 4;
      const ImVec2 direction{std::cos(angle), std::sin(angle)};
      draw.AddLine(centre + direction * (radius * 1.55F) - ImVec2(0.5F, 0.5F),
                   centre + direction * (radius * 2.1F) - ImVec2(0.5F, 0.5F), shade, width);
    }
  }
  draw.AddCircleFilled(centre, radius, on ? IM_COL32(255, 248, 228, 255) : tint, 20);
}

}  // namespace sconce::ui
