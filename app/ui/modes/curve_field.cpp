#include "app/ui/modes/curve_field.hpp"

#include <fmt/format.h>

#include "app/ui/base/widgets.hpp"

namespace sconce::ui {
namespace {

struct Graph {
  ImRect box;

  ImVec2 at(Point point) const { return ImLerp(box.GetBL(), box.GetTR(), to_vec(point) / ImVec2(100, 255)); }
  Point point_at(ImVec2 place) const {
    const ImVec2 share = (place - box.GetBL()) / (box.GetTR() - box.GetBL());
    return Rect{0, 0, 101, 256}.clamp(to_point(share * ImVec2(100, 255) + ImVec2(0.5F, 0.5F)));
  }
};

/// -1 where none is near.
int point_under_mouse(const lights::Curve& curve, const Graph& graph) {
  const auto distance = [&](Point point) { return ImLengthSqr(graph.at(point) - ImGui::GetMousePos()); };
  const auto nearest = std::ranges::min_element(curve, {}, distance);
  return distance(*nearest) <= em(0.5F) * em(0.5F) ? static_cast<int>(nearest - curve.begin()) : -1;
}

/// The point that a press takes hold of, which may be a new one.
int press_curve(lights::Curve& curve, const Graph& graph) {
  const int under = point_under_mouse(curve, graph);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    if (under > 0 && under + 1 < std::ssize(curve)) curve.erase(curve.begin() + under);
    return -1;
  }
  if (under >= 0) return under;
  const Point point = graph.point_at(ImGui::GetMousePos());
  auto place = std::ranges::lower_bound(curve, point.x, {}, &Point::x);
  if (place->x != point.x && curve.size() < lights::most_curve_points) place = curve.insert(place, point);
  return static_cast<int>(place - curve.begin());
}

void draw_curve(const lights::Curve& curve, const Graph& graph, int hot) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  std::vector<ImVec2> line;
  for (const Point point : curve) line.push_back(graph.at(point));
  const auto warm = [](Point point) { return faded(color::accent, 12 + point.y / 3); };
  for (std::size_t i = 1; i < curve.size(); ++i) {
    draw.PrimReserve(6, 4);
    const auto first = static_cast<ImDrawIdx>(draw._VtxCurrentIdx);
    for (const int corner : {0, 1, 2, 0, 2, 3}) draw.PrimWriteIdx(static_cast<ImDrawIdx>(first + corner));
    const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
    draw.PrimWriteVtx(line[i - 1], uv, warm(curve[i - 1]));
    draw.PrimWriteVtx(line[i], uv, warm(curve[i]));
    draw.PrimWriteVtx({line[i].x, graph.box.Max.y}, uv, warm(curve[i]));
    draw.PrimWriteVtx({line[i - 1].x, graph.box.Max.y}, uv, warm(curve[i - 1]));
  }
  draw.AddPolyline(line.data(), static_cast<int>(line.size()), color::accent, 0, 1.5F * hairline());
  for (int i = 0; i < std::ssize(line); ++i)
    draw.AddCircleFilled(line[i], em(i == hot ? 0.28F : 0.2F), i == hot ? color::text : color::accent);
  if (hot >= 0)
    draw_text({graph.box.Min, {graph.box.Max.x, graph.box.Min.y + em(1)}},
              fmt::format("{} at {}%", curve[hot].y, curve[hot].x), color::dim, 1, small_font());
}

}  // namespace

void curve_field(const char* id, lights::Curve& curve, int& held) {
  ImGui::InvisibleButton(id, {std::max(em(2), ImGui::CalcItemWidth()), em(6)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  Graph graph{item_box()};
  ImGui::GetWindowDrawList()->AddRectFilled(graph.box.Min, graph.box.Max, color::field, em(0.25F));
  graph.box.Expand(-em(0.45F));
  if (ImGui::IsItemActivated()) held = press_curve(curve, graph);
  if (!ImGui::IsItemActive() || held >= std::ssize(curve)) held = -1;
  if (held >= 0) {
    const Point to = graph.point_at(ImGui::GetMousePos());
    const bool is_end = held == 0 || held + 1 == std::ssize(curve);
    curve[held] = {is_end ? curve[held].x : std::clamp(to.x, curve[held - 1].x + 1, curve[held + 1].x - 1), to.y};
  }
  draw_curve(curve, graph, held < 0 && ImGui::IsItemHovered() ? point_under_mouse(curve, graph) : held);
}

}  // namespace sconce::ui
