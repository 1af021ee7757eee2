#include "app/ui/modes/lantern/ramp_pencil.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/ui/modes/lantern/generator_row.hpp"

namespace sconce::lantern {

void RampPencil::draw_row(Context& context, const OpenRamp& open) {
  if (roomy_or(true, false)) inline_label("Curves");
  for (int i = 0; i < 3; ++i) {
    const std::string letter(1, "RGB"[i]);
    if (swatch(fmt::format("channel {}", letter).c_str(), channels[i] ? channel_colors[i] : color::field, false,
               letter)) {
      // A plain click picks one alone, and another goes back to all three.
      const bool alone = channels[i] && std::ranges::count(channels, true) == 1;
      if (!ImGui::GetIO().KeyShift || alone) channels.fill(alone);
      channels[i] = alone || !channels[i];
    }
    tooltip("Draw this curve alone", {},
            "Shift+click adds one. With several, drawing changes brightness and keeps the hue.");
    ImGui::SameLine(0, i < 2 ? em(0.1F) : em(0.9F));
  }
  inline_label("Strip", roomy_or(7.2F, 2.3F));
  rgb_field("##brush", brush);
  tooltip("The colour that is drawn on the strip", {}, "Right-click the strip to pick one up.");
  ImGui::SameLine(0, em(0.9F));
  inline_label("Entry", roomy_or(5.0F, 3.0F));
  slider("##entry", entry_, 0, 255);
  ImGui::SameLine();
  Ramp ramp = open.ramp;
  if (rgba_field("##entry colour", ramp[entry_])) store_ramp(context.editor, "Change entry", open.slot, ramp);
}

void RampPencil::stroke_to(Point place, Ramp& ramp) {
  const Point from = std::exchange(stroke_->last, place);
  for (int i = std::min(from.x, place.x); i <= std::max(from.x, place.x); ++i) {
    const Rgba before = stroke_->before[i];
    if (!stroke_->on_curves) {
      ramp[i] = {brush.r, brush.g, brush.b, before.a};
      continue;
    }
    const int level = from.x == place.x ? place.y : from.y + (place.y - from.y) * (i - from.x) / (place.x - from.x);
    int highest = 0;
    for (int c = 0; c < 3; ++c) highest = std::max(highest, channels[c] ? int{before.*rgb_channels[c]} : 0);
    for (int c = 0; c < 3; ++c) {
      const int scaled = highest == 0 ? level : (before.*rgb_channels[c] * level + highest / 2) / highest;
      if (channels[c]) ramp[i].*rgb_channels[c] = static_cast<std::uint8_t>(scaled);
    }
  }
}

void RampPencil::handle_mouse(Context& context, const OpenRamp& open, const RampLayout& layout) {
  const auto place_of = [&](ImVec2 at) { return Point{layout.curves.index_at(at.x), layout.curves.level_at(at.y)}; };
  const ImVec2 mouse = ImGui::GetMousePos();
  if (!ImGui::IsItemActive()) return stroke_.reset();
  entry_ = place_of(mouse).x;
  if (!stroke_ && (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::GetIO().KeyAlt)) {
    brush = open.ramp[entry_];
    return;
  }
  // The lane under the strip only chooses an entry.
  if (ImGui::IsItemActivated() && mouse.y < layout.stops.Min.y)
    stroke_ = {open.ramp, mouse.y < layout.strip.Min.y, place_of(mouse)};
  if (!stroke_) return;
  Ramp ramp = open.ramp;
  if (!ImGui::IsItemActivated()) {
    for (const Point passed : context.input.path()) stroke_to(place_of(to_vec(passed)), ramp);
  }
  stroke_to(place_of(mouse), ramp);
  if (ramp != open.ramp) store_ramp(context.editor, "Draw on palette", open.slot, ramp);
}

void RampPencil::draw_marker(const RampLayout& layout) const {
  const ImVec2 tip{layout.stops.x_of(entry_), layout.stops.Min.y};
  ImGui::GetWindowDrawList()->AddTriangleFilled(tip, tip + ImVec2(em(0.3F), em(0.45F)),
                                                tip + ImVec2(-em(0.3F), em(0.45F)), color::accent);
}

}  // namespace sconce::lantern
