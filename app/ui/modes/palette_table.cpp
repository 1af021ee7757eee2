#include "app/ui/modes/palette_table.hpp"

#include <fmt/format.h>

namespace sconce::ui {

void palette_table(const char* name, std::span<const PaletteRow> rows, ImVec2 size, int marked_row) {
  const Size count{16, static_cast<int>(rows.size())};
  const ImVec2 cell = ImMax(ImFloor(size / to_vec(count)), {2, 2});
  ImGui::InvisibleButton(name, cell * to_vec(count));
  const ImRect box = item_box();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, color::bar);
  for (const Point p : Points(count)) {
    const ImVec2 corner = box.Min + to_vec(p) * cell;
    if (rows[p.y][p.x].a != 0) draw.AddRectFilled(corner, corner + cell, to_color(rows[p.y][p.x]));
  }
  if (marked_row >= 0) {
    const ImVec2 corner = box.Min + to_vec(Point{0, marked_row}) * cell;
    draw.AddRect(corner, corner + ImVec2(box.GetWidth(), cell.y), color::text, 0, 0, hairline());
  }
  if (!ImGui::IsItemHovered()) return;
  const Point p = Rect::of(count).clamp(to_point((ImGui::GetMousePos() - box.Min) / cell));
  tooltip(fmt::format("{} {}, entry {}", name, p.y, p.x), rows[p.y][p.x].a != 0 ? to_hex(rows[p.y][p.x]) : "unused");
}

}  // namespace sconce::ui
