#include "app/ui/modes/pce/ramp_panel.hpp"

#include <fmt/format.h>

#include "app/ui/base/form.hpp"
#include "app/ui/modes/hardware_picker.hpp"
#include "core/base/text.hpp"
#include "core/modes/pce/screen.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::ui {
namespace {

void draw_glow_switch(Context& context, const pce::Shading& shading, Color9 base, float side) {
  std::set<Color9> glowing = shading.recipe.glowing;
  if (icon_button(("glow " + to_digits(base)).c_str(), icon::light, glowing.contains(base), side)) {
    if (glowing.erase(base) == 0) glowing.insert(base);
    context.editor.edit_room("Change glowing colours", [&](Room& room) {
      room.settings[std::string(pce::settings::glowing.key)] = pce::colors_text(glowing);
    });
  }
  tooltip("Glows", {}, "This colour ignores light, in tiles and in sprites.");
}

}  // namespace

void RampPanel::draw_field(Context& context, SettingValue& value) {
  pce::ShadeEdits edits = *pce::parse_edits(std::get<std::string>(value));
  const auto shading = pce::shading_of(*context.scene->stage);
  const std::size_t glowing = shading->recipe.glowing.size();
  const std::string caption =
      edits.empty() && glowing == 0 ? "Automatic" : fmt::format("{} edited, {} glowing", edits.size(), glowing);
  panel_field("shades", caption, "Shades", [&] {
    text("A row for each colour, from brightest to darkest. Click a shade to change it.", color::dim);
    const float side = em(1.2F);
    const std::vector<Color9> colors = pce::base_colors(*context.scene);
    ImGui::BeginChild(
        "ramps", {side * 25 + em(1.2F), std::min(em(22), (side + hairline()) * static_cast<float>(colors.size() + 1))});
    for_visible_rows(colors.size(), [&](int row) {
      draw_glow_switch(context, *shading, colors[row], side);
      for (int shade = pce::Shading::brightest; shade >= shading->darkest(); --shade) {
        const std::pair place{colors[row], shade};
        const Color9 color = shading->at_shade(colors[row], shade);
        ImGui::SameLine(0, shade == 0 || shade == -1 ? em(0.2F) : 0);
        if (swatch(fmt::format("shade {} {}", row, shade).c_str(), to_color(pce::shown(color)), chosen_ == place,
                   edits.contains(place) ? "*" : "", side))
          chosen_ = place;
        tooltip(shade == 0 ? to_digits(color) + " as drawn"
                           : fmt::format("{} at shade {:+}: {}", to_digits(colors[row]), shade, to_digits(color)));
      }
    });
    ImGui::EndChild();
    if (!chosen_) return;
    if (Color9 color = shading->at_shade(chosen_->first, chosen_->second); hardware_picker(color, linear_ramp))
      edits[*chosen_] = color;
    ImGui::SameLine();
    ImGui::BeginDisabled(!edits.contains(*chosen_));
    if (ImGui::Button("Automatic")) edits.erase(*chosen_);
    ImGui::EndDisabled();
  });
  value = pce::edits_text(edits);
}

}  // namespace sconce::ui
