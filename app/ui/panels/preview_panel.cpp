#include "app/ui/panels/preview_panel.hpp"

#include <numbers>

#include "app/ui/canvas/canvas_view.hpp"

namespace sconce::ui {
namespace {

ImRect well(const char* id, float height) {
  ImGui::InvisibleButton(id, {std::max(1.0F, ImGui::GetContentRegionAvail().x), height});
  ImGui::GetWindowDrawList()->AddRectFilled(item_box().Min, item_box().Max, color::canvas, em(0.25F));
  return item_box();
}

}  // namespace

void PreviewPanel::draw_sheet(Context& context, const Scene& scene) {
  editor::Workspace& work = context.editor.work;
  const ImRect box = well("preview", em(10));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, IM_COL32(52, 54, 66, 255), em(0.25F));
  const Pose& pose = scene.poses.front();
  const ImVec2 size = to_vec(pose.bounds.size());
  const float zoom = std::max(1.0F, ImFloor(std::min(box.GetWidth() / size.x, box.GetHeight() / size.y) * 0.62F));
  const ImVec2 reach = (box.GetSize() * 0.5F - ImVec2(em(0.9F), em(0.9F))) / zoom;
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsItemActive()) {
    work.orbit = false;
    work.shot.light = to_point(ImClamp((ImGui::GetMousePos() - box.GetCenter()) / zoom, reach * -1, reach));
  } else if (work.orbit) {
    constexpr int ticks_per_orbit = 300;
    const float angle =
        2 * std::numbers::pi_v<float> * (static_cast<float>(scene.tick % ticks_per_orbit) / ticks_per_orbit + 0.62F);
    work.shot.light = to_point(ImVec2(std::cos(angle) * std::min(reach.x, 1.7F * reach.y), std::sin(angle) * reach.y));
  }
  const Scene lit = *context.editor.scene();
  const Rect area = pose.bounds & Rect::spanning(pose.bounds.centre() - to_point(box.GetSize()),
                                                 pose.bounds.centre() + to_point(box.GetSize()));
  context.editor.mode().render(lit, area, image_);
  texture_.show(context.textures, image_);
  ImGui::PushClipRect(box.Min, box.Max, true);
  texture_.draw(ImFloor(box.GetCenter() - to_vec(area.size()) * (zoom / 2)), zoom);
  draw_light(box.GetCenter() + to_vec(work.shot.light) * zoom, true);
  ImGui::PopClipRect();
  ImGui::Checkbox("Orbit", &work.orbit);
  tooltip("The light circles while time runs. Drag in the preview to place it.");
  ImGui::SameLine(0, em(1));
  ImGui::Checkbox("Flipped", &work.shot.flip_x);
}

void PreviewPanel::draw_room(Context& context, const Scene& scene) {
  const Mode& mode = context.editor.mode();
  const Rect view = mode.view(scene);
  const Rect area = view & Rect::at(view.origin(), {320, 224});
  const float zoom = std::max(1.0F, ImFloor(ImGui::GetContentRegionAvail().x / static_cast<float>(area.width)));
  const ImRect box = well("preview", zoom * static_cast<float>(area.height));
  mode.render(scene, area, image_);
  texture_.show(context.textures, image_);
  texture_.draw(ImFloor(box.GetCenter() - to_vec(area.size()) * (zoom / 2)), zoom);
}

void PreviewPanel::draw(Context& context) {
  if (context.frames() != nullptr && section("Live preview")) draw_sheet(context, *context.scene);
  // The canvas shows a room live already, so this starts closed.
  if (context.room() != nullptr && section("Console screen", 0, false)) draw_room(context, *context.scene);
}

}  // namespace sconce::ui
