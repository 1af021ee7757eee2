#include "app/ui/modes/light_handles.hpp"

#include <fmt/format.h>

#include <numbers>

#include "core/base/text.hpp"
#include "core/modes/lights.hpp"

namespace sconce::ui {
namespace {

using lights::Lamp;

constexpr float radians_a_degree = std::numbers::pi_v<float> / 180;

/// The selected light, where the tool in hand leaves its handles free to be dragged.
std::optional<Lamp> lamp_in_hand(const Context& context) {
  const Light* light = chosen_light(context);
  if (light == nullptr || context.editor.view.unlit || editor::paints(context.editor.tool())) return std::nullopt;
  return lights::lamp_of(*context.scene, *light);
}

ImVec2 centre_of(const Lamp& lamp, const CanvasView& view) {
  return view.box(Rect::at(lamp.position, {1, 1})).GetCenter();
}

ImVec2 outward(float degrees, float length) {
  return ImVec2(std::cos(degrees * radians_a_degree), std::sin(degrees * radians_a_degree)) * length;
}

struct LightHandle {
  const Setting* setting;
  ImVec2 place;
  std::optional<int> value;
};

std::vector<LightHandle> handles_of(const Lamp& lamp, const CanvasView& view) {
  const ImVec2 centre = centre_of(lamp, view);
  const lights::Form& form = lamp.form;
  const float reach = static_cast<float>(form.radius) * view.zoom();
  const auto direction = static_cast<float>(form.direction);
  std::vector<LightHandle> handles{{&lights::radius, centre + outward(direction, reach), form.radius}};
  if (lamp.carrier != nullptr) handles.push_back({&lights::offset, centre});
  if (form.shape == lights::Shape::Round) {
    // One on every side, so that some are in view however the light lies.
    for (const float side : {90.0F, 180.0F, 270.0F})
      handles.push_back({&lights::radius, centre + outward(side, reach), form.radius});
    return handles;
  }
  handles.push_back({&lights::direction, centre + outward(direction, reach / 2), form.direction});
  if (form.shape != lights::Shape::Cone) return handles;
  for (const float side : {-0.5F, 0.5F})
    handles.push_back({&lights::spread,
                       centre + outward(direction + side * static_cast<float>(form.spread), reach * 0.75F),
                       form.spread});
  return handles;
}

const LightHandle* handle_under_mouse(const std::vector<LightHandle>& handles) {
  const auto distance = [](const LightHandle& handle) { return ImLengthSqr(handle.place - ImGui::GetMousePos()); };
  const LightHandle& nearest = *std::ranges::min_element(handles, {}, distance);
  return distance(nearest) <= em(0.55F) * em(0.55F) ? &nearest : nullptr;
}

void draw_reach(const Lamp& lamp, const CanvasView& view) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 centre = centre_of(lamp, view);
  const float reach = static_cast<float>(lamp.form.radius) * view.zoom();
  const auto direction = static_cast<float>(lamp.form.direction);
  const bool is_cone = lamp.form.shape == lights::Shape::Cone;
  const float half = is_cone ? static_cast<float>(lamp.form.spread) / 2 : 180;
  for (const auto& [tint, width] : {std::pair{faded(color::canvas, 110), 3.0F}, {faded(color::text, 170), 1.0F}}) {
    if (is_cone) draw.PathLineTo(centre);
    draw.PathArcTo(centre, reach, (direction - half) * radians_a_degree, (direction + half) * radians_a_degree, 96);
    draw.PathStroke(tint, is_cone ? ImDrawFlags_Closed : 0, width * hairline());
    if (lamp.form.shape != lights::Shape::Round)
      draw.AddLine(centre + outward(direction, std::min(reach, em(0.9F))), centre + outward(direction, reach), tint,
                   width * hairline());
    if (lamp.carrier != nullptr)
      draw.AddLine(centre, view.box(Rect::at(lamp.light->position, {1, 1})).GetCenter(), tint, width * hairline());
  }
}

/// Drags one handle. It keeps what it needs of the lamp, whose scene is gone after the first edit.
class HandleDrag {
 public:
  HandleDrag(const Context& context, const Lamp& lamp, const Setting& setting, const CanvasView& view)
      : editor_(&context.editor),
        setting_(&setting),
        light_(lamp.light->id),
        direction_(lamp.form.direction),
        reach_of_strength_(lamp.light->strength * context.scene->stage->tiles.tile.width),
        centre_(centre_of(lamp, view)),
        zoom_(view.zoom()) {
    if (&setting != &lights::offset) return;
    centre_ = view.box(Rect::at(lamp.carrier->bounds.centre(), {1, 1})).GetCenter();
    mirror_ = {lamp.carrier->flip_x ? -1.0F : 1.0F, lamp.carrier->flip_y ? -1.0F : 1.0F};
  }

  void operator()(const editor::Pointer& pointer) {
    moved_ = moved_ || ImLengthSqr(ImGui::GetMousePos() - pressed_) > 0;
    if (!moved_) return;
    const SettingValue value = value_at((ImGui::GetMousePos() - centre_) / zoom_, pointer.ctrl ? 15 : 1);
    editor_->edit_room("Change " + lowercase(setting_->label), [&](Room& room) {
      if (Light* light = edit_id(room.lights, light_)) light->settings[std::string(setting_->key)] = value;
    });
  }

 private:
  /// `offset` is in room pixels. Angles go by `degrees_a_step`.
  SettingValue value_at(ImVec2 offset, int degrees_a_step) const {
    const auto whole = [](float value, int step = 1) {
      return static_cast<int>(std::lround(value / static_cast<float>(step))) * step;
    };
    const auto legal = [&](int value) { return std::clamp(value, setting_->low, setting_->high); };
    if (setting_ == &lights::offset)
      return Point{legal(whole(offset.x * mirror_.x)), legal(whole(offset.y * mirror_.y))};
    if (setting_ == &lights::radius) return legal(whole(std::hypot(offset.x, offset.y)) - reach_of_strength_);
    const float degrees = std::atan2(offset.y, offset.x) / radians_a_degree;
    if (setting_ == &lights::direction) return floor_mod(whole(degrees, degrees_a_step), 360);
    return legal(whole(2 * std::abs(std::remainder(degrees - static_cast<float>(direction_), 360.0F)), degrees_a_step));
  }

  editor::Editor* editor_;
  const Setting* setting_;
  Id light_;
  int direction_;
  int reach_of_strength_;
  ImVec2 centre_;
  float zoom_;
  ImVec2 mirror_{1, 1};
  ImVec2 pressed_ = ImGui::GetMousePos();
  bool moved_ = false;
};

}  // namespace

const Light* chosen_light(const Context& context) {
  const editor::Selection& selection = context.editor.work.selection;
  return context.room() != nullptr && selection.kind == Owner::Light ? find_id(context.room()->lights, selection.id)
                                                                     : nullptr;
}

void draw_light_handles(const Context& context, const CanvasView& view) {
  const auto lamp = lamp_in_hand(context);
  if (!lamp) return;
  draw_reach(*lamp, view);
  const auto handles = handles_of(*lamp, view);
  const LightHandle* hot = ImGui::IsItemHovered() ? handle_under_mouse(handles) : nullptr;
  for (const LightHandle& handle : handles) {
    // Square for the radius, a diamond for the spread, and round for the others.
    const int corners = handle.setting == &lights::radius || handle.setting == &lights::spread ? 4 : 16;
    const float turn = handle.setting == &lights::radius ? 45 : 0;
    for (const auto& [tint, size] :
         {std::pair{color::canvas, em(0.46F)}, {&handle == hot ? color::text : color::accent, em(0.35F)}}) {
      for (int i = 0; i < corners; ++i)
        ImGui::GetWindowDrawList()->PathLineTo(
            handle.place + outward(turn + 360.0F * static_cast<float>(i) / static_cast<float>(corners), size));
      ImGui::GetWindowDrawList()->PathFillConvex(tint);
    }
  }
  if (hot == nullptr) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  draw_tag(hot->place - ImVec2(0, em(1.3F)),
           fmt::format("{}{}", hot->setting->label, hot->value ? fmt::format(" {}", *hot->value) : ""));
}

std::optional<editor::Gesture> grab_light_handle(const Context& context, const CanvasView& view) {
  const auto lamp = lamp_in_hand(context);
  if (!lamp) return std::nullopt;
  const auto handles = handles_of(*lamp, view);
  const LightHandle* handle = handle_under_mouse(handles);
  if (handle == nullptr) return std::nullopt;
  // A tiny light's handles must not keep it from being moved.
  if (lamp->carrier == nullptr && ImLengthSqr(centre_of(*lamp, view) - ImGui::GetMousePos()) < em(0.3F) * em(0.3F))
    return std::nullopt;
  context.editor.document.commit();
  return editor::Gesture{HandleDrag(context, *lamp, *handle->setting, view)};
}

}  // namespace sconce::ui
