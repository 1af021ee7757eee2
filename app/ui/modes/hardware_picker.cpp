#include "app/ui/modes/hardware_picker.hpp"

#include "app/ui/base/widgets.hpp"
#include "core/color/picture.hpp"

namespace sconce::ui {

bool hardware_picker(Color9& color, const Ramp& ramp) {
  // A square for each level of blue, with red across and green down.
  constexpr Size count{32, 16};
  const auto color_at = [](Point p) { return Color9::of(p.x % 8, p.y % 8, p.y / 8 * 4 + p.x / 8); };
  const ImVec2 side{em(0.75F), em(0.75F)};
  ImGui::InvisibleButton("hardware colours", side * to_vec(count));
  const ImVec2 corner = item_box().Min;
  const Color9 under_mouse = color_at(Rect::of(count).clamp(to_point((ImGui::GetMousePos() - corner) / side)));
  const bool picked = ImGui::IsItemActive();
  if (picked) color = under_mouse;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ImVec2 chosen;
  for (const Point p : Points(count)) {
    const ImVec2 at = corner + to_vec(p) * side;
    draw.AddRectFilled(at, at + side, to_color(color_at(p).shown(ramp)));
    if (color_at(p) == color) chosen = at;
  }
  draw.AddRect(chosen - side * 0.15F, chosen + side * 1.15F, color::ink, 0, 0, 4 * hairline());
  draw.AddRect(chosen - side * 0.15F, chosen + side * 1.15F, color::text, 0, 0, 2 * hairline());
  tooltip(to_digits(under_mouse), to_hex(under_mouse.shown(ramp)));
  return picked;
}

}  // namespace sconce::ui
