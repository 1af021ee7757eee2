#include "app/ui/modes/lantern/generator_row.hpp"

#include <fmt/format.h>

namespace sconce::lantern {
namespace {

void color_chip(const std::string& id, Rgba& color) {
  ImGui::SetNextItemWidth(em(roomy_or(3.5F, 2.3F)));
  rgb_field(fmt::format("##{}", id).c_str(), color);
  ImGui::SameLine(0, em(0.2F));
}

FourColors four_like(const Ramp& ramp, int second, int third) {
  return {{0, 0, 0, 255}, {ramp[0], ramp[second], ramp[third], ramp[255]}, second, third};
}

void generator_fields(Stops& /*stops*/, const Ramp& /*ramp*/) {}

void generator_fields(Basic& basic, const Ramp& /*ramp*/) {
  inline_label("From");
  color_chip("from", basic.from);
  inline_label("to");
  color_chip("to", basic.to);
}

void generator_fields(FourColors& four, const Ramp& ramp) {
  for (int i = 0; i < 4; ++i) color_chip(fmt::format("colour {}", i), four.colors[i]);
  inline_label("at", 5.2F);
  if (Point places{four.second, four.third}; pair_field("##places", places, 0, 255))
    std::tie(four.second, four.third) = std::minmax(places.x, places.y);
  ImGui::SameLine(0, em(0.2F));
  if (icon_button("presets", icon::wand)) ImGui::OpenPopup("places");
  tooltip("Take the colours again, at preset places");
  if (ImGui::BeginPopup("places")) {
    for (const Point at : {Point{0, 255}, Point{127, 127}, Point{85, 170}, Point{64, 192}}) {
      if (ImGui::MenuItem(fmt::format("At {} and {}", at.x, at.y).c_str())) four = four_like(ramp, at.x, at.y);
    }
    if (ImGui::MenuItem("At the present places")) four = four_like(ramp, four.second, four.third);
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  inline_label(roomy_or("Ambient", "+"));
  color_chip("ambient", four.ambient);
}

void generator_fields(Powers& powers, const Ramp& /*ramp*/) {
  const auto term = [](const char* name, Rgba& color, double& power) {
    inline_label(name);
    color_chip(name, color);
    ImGui::SetNextItemWidth(em(3.4F));
    const std::array<double, 2> range{0, Powers::most_power};
    ImGui::DragScalar(fmt::format("##{} power", name).c_str(), ImGuiDataType_Double, &power, 0.02F, &range.front(),
                      &range.back(), "^%.2f", ImGuiSliderFlags_AlwaysClamp);
    tooltip("The power", {}, "Drag it, or Ctrl+click to type. A higher one keeps the colour nearer its end.");
    ImGui::SameLine();
  };
  term("Front", powers.front, powers.front_power);
  term("Back", powers.back, powers.back_power);
  inline_label(roomy_or("Ambient", "+"));
  color_chip("ambient", powers.ambient);
}

void generator_fields(Pattern& pattern, const Ramp& /*ramp*/) {
  for (std::size_t i = 0; i < pattern.size(); ++i) color_chip(fmt::format("colour {}", i), pattern[i]);
}

}  // namespace

Recipe generator_like(const Ramp& ramp, std::size_t kind) {
  Pattern pattern;
  for (std::size_t i = 0; i < pattern.size(); ++i) pattern[i] = ramp[i * 255 / (pattern.size() - 1)];
  const std::array<Recipe, 4> recipes{Basic{ramp[0], ramp[255]}, four_like(ramp, 85, 170),
                                      Powers{{0, 0, 0, 255}, ramp[0], 1, ramp[255], 1}, pattern};
  return recipes[kind - 1];
}

bool generator_row(Recipe& recipe, const Ramp& ramp) {
  const Recipe before = recipe;
  int kind = static_cast<int>(recipe.index()) - 1;
  ImGui::SetNextItemWidth(em(7.4F));
  if (dropdown("##generator", kind, std::array<std::string, 4>{"Basic", "Four colours", "Powers", "Pattern"}))
    recipe = generator_like(ramp, kind + 1);
  ImGui::SameLine();
  std::visit([&](auto& way) { generator_fields(way, ramp); }, recipe);
  ImGui::NewLine();
  return recipe != before;
}

void inline_label(std::string_view words, float width) {
  ImGui::Dummy({text_size(words).x, ImGui::GetFrameHeight()});
  draw_text(item_box(), words, color::dim);
  ImGui::SameLine();
  if (width > 0) ImGui::SetNextItemWidth(em(width));
}

bool rgba_field(const char* id, Rgba& color) {
  std::array<int, 4> levels{color.r, color.g, color.b, color.a};
  ImGui::SetNextItemWidth(em(11.5F));
  const bool changed = ImGui::InputInt4(id, levels.data());
  const auto level = [&](int i) { return static_cast<std::uint8_t>(std::clamp(levels[i], 0, 255)); };
  color = {level(0), level(1), level(2), level(3)};
  return changed;
}

}  // namespace sconce::lantern
