#include "app/ui/modes/lantern/light_gizmo.hpp"

#include <glm/glm.hpp>
#include <numbers>

#include "app/ui/modes/lantern/ramp_drawing.hpp"

namespace sconce::lantern {
namespace {

/// How far the ring reaches, in the ball's radii.
constexpr double ring_reach = 1.45;
constexpr double quarter_turn = std::numbers::pi / 2;

float ball_radius() { return em(2.2F); }

/// In the ball's radii, with y down.
glm::dvec2 sun_place(const Context& context, const glm::dmat3& axes) {
  const glm::dvec3 toward = -glm::dvec3(sl::direction(shown_file(context)->light.angles())) * axes;
  const glm::dvec2 flat(toward.x, -toward.y);
  if (toward.z >= 0) return flat;
  const double out = 1 + (ring_reach - 1) * std::asin(std::min(1.0, -toward.z)) / quarter_turn;
  return (glm::length(flat) > 0 ? glm::normalize(flat) : glm::dvec2(0, -1)) * out;
}

void put_sun(editor::Editor& editor, const glm::dmat3& axes, glm::dvec2 place) {
  const double out = glm::length(place);
  const double behind = std::clamp((out - 1) / (ring_reach - 1), 0.0, 0.999) * quarter_turn;
  const glm::dvec2 flat = out <= 1 ? place : place / out * std::cos(behind);
  const glm::dvec3 toward(flat.x, -flat.y, out <= 1 ? std::sqrt(1 - out * out) : -std::sin(behind));
  const sl::Angles angles = sl::angles_of(-(axes * toward));
  change_palettes(editor, "Move the light",
                  [&](Settings& own) { own[std::string(settings::angles.key)] = Point{angles.y, angles.z}; });
}

Image lit_ball(const Context& context, const Desk& desk, const glm::dmat3& axes) {
  const auto file = shown_file(context);
  const Ramp diffuse = file->ramp({desk.slot.pair - (desk.slot.specular ? desk.slot.pair % 2 : 0)});
  const Ramp specular = file->ramp({desk.slot.pair, true});
  const glm::dvec3 travels = glm::dvec3(sl::direction(file->light.angles())) * axes;
  const Renderer renderer = renderer_of(*context.scene->stage);
  const int radius = static_cast<int>(ball_radius());
  Image ball({2 * radius, 2 * radius});
  for (const Point p : Points(ball.size())) {
    const glm::dvec2 flat =
        (glm::dvec2(p.x, -p.y) + glm::dvec2(0.5 - radius, radius - 0.5)) / static_cast<double>(radius);
    const glm::dvec3 normal(flat, std::sqrt(std::max(0.0, 1 - glm::dot(flat, flat))));
    const int index = brightness_index(static_cast<float>(glm::dot(normal, travels)), renderer);
    // Grey, since white would leave specular nothing to add.
    for (const auto channel : rgb_channels)
      ball[p].*channel = channel_byte((0.75 * diffuse[index].*channel + specular[index].*channel) / 255);
    ball[p].a = channel_byte((1 - glm::length(flat)) * radius + 0.5);
  }
  return ball;
}

}  // namespace

float LightGizmo::side() { return 2 * (ImFloor(ball_radius() * static_cast<float>(ring_reach)) + em(0.4F)); }

void LightGizmo::draw(Context& context, const Desk& desk, const glm::dmat3& axes) {
  ImGui::InvisibleButton("light gizmo", {side(), side()});
  const ImVec2 centre = item_box().GetCenter();
  if (const ImVec2 from = (ImGui::GetMousePos() - centre) / ball_radius(); ImGui::IsItemActive())
    put_sun(context.editor, axes, {from.x, from.y});
  if (ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    context.hint = "Drag the sun to turn the light. In the ring around the ball, it is behind.";
  }
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float ring = ball_radius() * static_cast<float>(ring_reach);
  draw.AddCircleFilled(centre, ring, faded(color::canvas, 150), 64);
  draw.AddCircle(centre, ring, ImGui::IsItemHovered() ? color::accent : faded(color::dim, 110), 64, hairline());
  ball_.show(context.textures, lit_ball(context, desk, axes));
  ball_.draw(centre - ImVec2(ball_radius(), ball_radius()), 1);
  const glm::vec2 sun = sun_place(context, axes) * static_cast<double>(ball_radius());
  draw_light(centre + ImVec2(sun.x, sun.y), true);
}

void LightGizmo::follow_drag(Context& context, const glm::dmat3& axes, ImVec2 moved, bool starts) {
  if (starts) drag_start_ = sun_place(context, axes);
  if (ImLengthSqr(moved) > 0)
    put_sun(context.editor, axes, drag_start_ + glm::dvec2(moved.x, moved.y) / static_cast<double>(em(12)));
}

}  // namespace sconce::lantern
