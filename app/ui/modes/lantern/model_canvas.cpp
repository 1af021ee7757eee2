#include "app/ui/modes/lantern/model_canvas.hpp"

#include <fmt/format.h>

#include <glm/glm.hpp>
#include <utility>

#include "app/ui/base/imgui_versions.hpp"
#include "app/ui/modes/lantern/ramp_commands.hpp"
#include "app/ui/modes/lantern/ramp_drawing.hpp"
#include "core/modes/lantern/stages.hpp"

namespace sconce::lantern {
namespace {

void draw_caption(ImVec2& corner, std::string_view words, ImU32 tint) {
  const ImVec2 size = text_size(words);
  draw_tag(corner + size * 0.5F, words, tint);
  corner.y += size.y + em(0.35F);
}

void draw_captions(const Context& context, const Desk& desk, const ModelView& view, ImVec2 corner) {
  if (const GameStage* stage = find_stage(shown_palettes(context).name)) draw_caption(corner, stage->name, color::text);
  if (view.show == show::ninja) draw_caption(corner, "Ninja light: approximate", color::warning);
  if (view.solo)
    draw_caption(corner, fmt::format("Pair {} lights everything", desk.slot.name().back()), color::warning);
  if (view.show != show::palettes) return;
  std::set<Selection> used;
  for (const Part& part : view.loaded->model->parts) {
    for (const Selection selection : view.selections(part)) used.insert(selection);
  }
  for (const Selection selection : used) draw_caption(corner, to_text(selection), to_color(color_code(selection)));
}

}  // namespace

void ModelCanvas::navigate(Context& context, Desk& desk, const ModelView& view) {
  const ImGuiIO& io = ImGui::GetIO();
  Camera camera = view.camera;
  const double span = Projection(camera, view.loaded->extent, view.size).pixel_span();
  const auto slide = [&](ImVec2 by) {
    camera.target = glm::clamp(camera.target + camera.axes() * glm::dvec3(by.x, -by.y, 0) * span,
                               -Camera::furthest_target, Camera::furthest_target);
  };
  // The mouse may have jumped to where it was pressed.
  const ImVec2 moved = ImGui::IsItemActive() && !ImGui::IsItemActivated() ? io.MouseDelta : ImVec2();
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    gizmo_.follow_drag(context, camera.axes(), ImGui::GetMouseDragDelta(ImGuiMouseButton_Right, 0),
                       ImGui::IsItemActivated());
  } else if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || context.space_held || io.KeyShift) {
    slide(moved * -1);
  } else {
    camera.yaw = std::remainder(camera.yaw - 7 * moved.x / em(1), 360);
    camera.pitch = std::clamp(camera.pitch + 7 * moved.y / em(1), -90.0, 90.0);
  }
  const float keys = (pressed_here(context, "=") ? 1.0F : 0.0F) - (pressed_here(context, "-") ? 1.0F : 0.0F);
  const float wheel = ImGui::IsItemHovered() ? io.MouseWheel : 0;
  camera.zoom = std::clamp(camera.zoom * std::pow(1.2, wheel + keys), Camera::least_zoom, Camera::most_zoom);
  // What is under the mouse stays there.
  if (wheel != 0)
    slide((io.MousePos - item_box().GetCenter()) * static_cast<float>(1 - view.camera.zoom / camera.zoom));
  if (camera != view.camera) desk.camera = camera;
}

void ModelCanvas::update_picture(Context& context, const Desk& desk, ModelView view) {
  const Shown now{context.editor.scene()->stage, view.lighting.pairs, view.solo, view.camera, view.size, view.show};
  const auto mark = desk.hovered_index.get() != nullptr ? std::optional(*desk.hovered_index.get()) : std::nullopt;
  if (now == shown_ && mark == marked_) return;
  if (now != shown_) {
    view.draw(Rect::of(view.size), picture_);
    levels_ = {};
  }
  shown_ = now;
  marked_ = mark;
  if (!mark) return texture_.show(context.textures, picture_);
  view.show = show::index;
  if (levels_.size().empty()) view.draw(Rect::of(view.size), levels_);
  Image marked = picture_;
  mark_index(levels_, *mark, marked);
  texture_.show(context.textures, marked);
}

void ModelCanvas::follow_mouse(Context& context, Desk& desk, const ModelView& view) {
  const bool clicked = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                       ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < em(0.25F) * em(0.25F);
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  const Point pixel = to_point(ImGui::GetMousePos() - item_box().Min);
  const auto probe = view.probe(pixel);
  if (clicked) desk.material = probe ? std::optional(probe->material) : std::nullopt;
  if (!probe) return;
  desk.hovered_spot.set({probe->selection, probe->index});
  context.hover_place = fmt::format("Index {}", probe->index);
  context.hover_text = view.explain(*probe).summary;
}

void ModelCanvas::draw(Context& context, Desk& desk) {
  editor::Editor& editor = context.editor;
  const ImVec2 size = ImMax(ImGui::GetContentRegionAvail(), {1, 1});
  const auto current = [&] {
    ModelView view(*editor.scene());
    view.size = to_size(size);
    view.camera = desk.camera.value_or(view.camera);
    if (editor.view.unlit) view.show = show::unlit;
    if (desk.solo)
      view.solo = {view.lighting.file->ramp({desk.slot.pair}), view.lighting.file->ramp({desk.slot.pair, true})};
    return view;
  };
  // Other palettes on the same model keep the view, so that they can be compared.
  const bool fit =
      std::exchange(editor.work.needs_fit, false) && shown_ && (*shown_->stage->asset)->id == context.asset()->id;
  if (fit) desk.camera.reset();
  const Asset model = model_of(*context.scene->stage);
  const SettingChain own{{&model.settings}};
  if (const std::array source{own.value(settings::model), own.value(settings::shape)};
      std::exchange(source_, source) != source) {
    desk.camera.reset();
    desk.material.reset();
  }

  context.hint =
      "Drag to orbit, Space or middle-drag to pan, wheel to zoom. Right-drag turns the light. Click a part for its "
      "flags.";
  background_button(
      "model", size,
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const ImRect box = item_box();
  const ImVec2 gizmo_corner = box.GetTR() + ImVec2(-LightGizmo::side() - em(0.4F), em(0.4F));
  const bool on_gizmo =
      editor.view.handles &&
      ImRect(gizmo_corner, gizmo_corner + ImVec2(1, 1) * LightGizmo::side()).Contains(ImGui::GetMousePos());
  navigate(context, desk, current());
  const ModelView view = current();
  if (view.loaded->failure) return draw_text(box, "This model cannot be shown. Problems says why.", color::dim, 0.5F);
  if (!on_gizmo) follow_mouse(context, desk, view);
  update_picture(context, desk, view);
  texture_.draw(box.Min, 1);
  draw_captions(context, desk, view, box.Min + ImVec2(em(0.8F), em(0.6F)));
  if (!editor.view.handles) return;
  ImGui::SetCursorScreenPos(gizmo_corner);
  gizmo_.draw(context, desk, view.camera.axes());
}

}  // namespace sconce::lantern
