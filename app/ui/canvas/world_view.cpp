#include "app/ui/canvas/world_view.hpp"

#include <cmath>

#include "app/editor/together.hpp"
#include "app/ui/base/widgets.hpp"

namespace sconce::ui {
namespace {

constexpr int lowest_level = -5;

/// A huge room shows its top-left part.
Rect shown_part(const Room& room) { return Rect::of(room.cells).pixels(room.tile) & Rect{0, 0, 1280, 896}; }

/// In rows, in the project's order, making a shape like the canvas's.
std::vector<Rect> arranged(const Project& project) {
  constexpr Size gap{24, 56};
  double area = 0;
  for (const auto& room : project.rooms)
    area += (shown_part(*room).width + gap.width) * (shown_part(*room).height + gap.height);
  std::vector<Rect> places;
  Point next{0, gap.height};
  int bottom = 0;
  for (const auto& room : project.rooms) {
    const Rect part = shown_part(*room);
    if (next.x > 0 && next.x + part.width > std::sqrt(area * 1.3)) next = {0, bottom + gap.height};
    places.push_back(part.moved(next));
    next.x += part.width + gap.width;
    bottom = std::max(bottom, places.back().bottom());
  }
  return places;
}

Image world_picture(const Scene& scene, const Mode& mode) {
  Image image;
  mode.render(scene, shown_part(scene.room()), image);
  return image;
}

}  // namespace

WorldView::WorldView() : gallery_(world_picture) {}

float WorldView::zoom() const { return level_ >= 1 ? static_cast<float>(level_) : std::ldexp(1.0F, level_ - 1); }

void WorldView::navigate(Context& context, Size world) {
  const ImRect canvas = item_box();
  const ImGuiIO& io = ImGui::GetIO();
  if (std::exchange(context.editor.work.needs_fit, false)) {
    const auto fits = [&] {
      return (to_vec(world) * zoom()).x < canvas.GetWidth() && (to_vec(world) * zoom()).y < canvas.GetHeight();
    };
    for (level_ = 6; level_ > lowest_level && !fits();) --level_;
    offset_ = ImMax(ImFloor((canvas.GetSize() - to_vec(world) * zoom()) / 2), {em(1), em(1)});
  }
  if (ImGui::IsItemActive() && (context.space_held || !ImGui::IsMouseDown(ImGuiMouseButton_Left)))
    offset_ += io.MouseDelta;
  if (!ImGui::IsItemHovered() || io.MouseWheel == 0) return;
  const ImVec2 held = (io.MousePos - canvas.Min - offset_) / zoom();
  level_ = std::clamp(level_ + (io.MouseWheel > 0 ? 1 : -1), lowest_level, 8);
  offset_ = to_vec(to_point(io.MousePos - canvas.Min - held * zoom()));
}

void WorldView::select(Context& context, std::span<const ImRect> boxes) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if (context.space_held || !(released || (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)))) return;
  const ImRect band(ImMin(io.MouseClickedPos[0], io.MousePos),
                    ImMax(io.MouseClickedPos[0], io.MousePos) + ImVec2(1, 1));
  ImGui::GetWindowDrawList()->AddRectFilled(band.Min, band.Max, color::chosen);
  const bool opens = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !io.KeyCtrl && !io.KeyShift;
  bool replaces = !io.KeyCtrl && !io.KeyShift;
  for (std::size_t i = 0; i < boxes.size() && (released || opens); ++i) {
    if (!boxes[i].Overlaps(band)) continue;
    context.later(
        [&editor = context.editor, id = context.project.rooms[i]->id, first = std::exchange(replaces, false), opens] {
          first ? editor.show_room(id) : editor::toggle_room(editor, id);
          editor.work.needs_fit = opens;
          editor.view.world = !opens;
        });
  }
}

void WorldView::draw(Context& context) {
  const editor::Workspace& work = context.editor.work;
  ImGui::InvisibleButton(
      "world", ImMax(ImGui::GetContentRegionAvail(), {1, 1}),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const ImRect canvas = item_box();
  const std::vector<Rect> places = arranged(context.project);
  Rect world{0, 0, 1, 1};
  for (const Rect place : places) world = world | place;
  navigate(context, world.size());

  const int shrink = std::max(1, static_cast<int>(1 / zoom()));
  // Flicker is lost in a small picture, and there may be hundreds of those.
  const int tick = shrink > 1 ? 0 : context.editor.playback.tick;
  std::vector<ImRect> boxes;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const ImVec2 corner = canvas.Min + offset_ + ImFloor(to_vec(places[i].origin()) * zoom());
    const ImRect box = boxes.emplace_back(corner, corner + ImMax(ImFloor(to_vec(places[i].size()) * zoom()), {1, 1}));
    if (!box.Overlaps(canvas)) continue;
    const Shared<Room>& room = context.project.rooms[i];
    const Size size = Rect::of(places[i].size()).cells({shrink, shrink}).size();
    const Texture& picture =
        gallery_.picture({Subject::Kind::Room, room->id}, {&context.editor.shown_mode(), tick, size});
    const bool chosen = room->id == work.room || work.other_rooms.contains(room->id);
    // Where rooms are tiny, only a hairline fits between them.
    const float edge = (shrink > 4 ? 1.0F : 2.0F) * hairline();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (chosen || shrink <= 4)
      draw.AddRectFilled(box.Min - ImVec2(edge, edge), box.Max + ImVec2(edge, edge),
                         chosen ? color::accent : color::line);
    if (picture.size().empty()) draw.AddRectFilled(box.Min, box.Max, color::panel);
    picture.draw(box.Min, box.Max);
    if (zoom() * 56 > em(1.2F))
      draw_text({box.Min - ImVec2(0, em(1.3F)), box.GetTR()}, room->name, chosen ? color::accent : color::dim);
  }
  gallery_.update(context);
  select(context, boxes);
  context.hint =
      "Drag or Ctrl+click to select several rooms, and change their lighting together. Double-click opens one.";
}

}  // namespace sconce::ui
