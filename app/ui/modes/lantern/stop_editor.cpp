#include "app/ui/modes/lantern/stop_editor.hpp"

#include "app/ui/modes/lantern/generator_row.hpp"
#include "core/base/text.hpp"

namespace sconce::lantern {

const Stops& StopEditor::fit(const Ramp& ramp) {
  fitted_ = {ramp, fit_stops(ramp, tolerance_)};
  return fitted_.second;
}

Stops StopEditor::stops_of(const OpenRamp& open) {
  const auto& stops = std::get<Stops>(*open.edit.recipe);
  stop_ = std::min(stop_, static_cast<int>(stops.size()) - 1);
  return stops;
}

void StopEditor::draw_row(Context& context, const OpenRamp& open) {
  Stops stops = stops_of(open);
  Stop& stop = stops[stop_];
  inline_label("Stop at", 3);
  number_field("##stop index", stop.index, stop_ > 0 ? stops[stop_ - 1].index : 0,
               stop_ + 1 < std::ssize(stops) ? stops[stop_ + 1].index : 255);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(roomy_or(7.2F, 2.3F)));
  rgb_field("##stop colour", stop.color);
  ImGui::SameLine();
  ImGui::BeginDisabled(stops.size() == 1);
  const bool by_key = stops.size() > 1 && pressed_here(context, "Delete");
  if (icon_button("remove stop", icon::remove) || by_key) stops.erase(stops.begin() + stop_);
  ImGui::EndDisabled();
  tooltip("Remove this stop", "Delete", "Or right-click it.");
  ImGui::SameLine(0, em(1.2F));
  inline_label("Fit within", 6);
  if (slider("##tolerance", tolerance_, 0, 32)) {
    // Each fit starts from the same palette, so that a tighter one brings detail back.
    stops = fit(stops == fitted_.second ? fitted_.first : open.ramp);
  }
  tooltip("Fits the fewest stops that stay within this many levels");
  ImGui::SameLine();
  inline_label(counted(std::ssize(stops), "stop"));
  ImGui::NewLine();
  if (Recipe(stops) != *open.edit.recipe) store_edit(context.editor, "Change stops", open.slot, {stops});
}

void StopEditor::handle_mouse(Context& context, const OpenRamp& open, const RampLayout& layout) {
  Stops stops = stops_of(open);
  const ImVec2 mouse = ImGui::GetMousePos();
  const int index = layout.curves.index_at(mouse.x);
  const auto away = [&](const Stop& stop) { return std::abs(layout.curves.x_of(stop.index) - mouse.x); };
  const auto nearest = std::ranges::min_element(stops, {}, away);
  const bool on_stop = away(*nearest) <= em(0.5F);
  if (ImGui::IsItemHovered() && on_stop) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemActive()) return held_.reset();
  if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    if (on_stop && stops.size() > 1) stops.erase(nearest);
  } else if (ImGui::IsItemActivated()) {
    const auto taken =
        on_stop ? nearest
                : stops.insert(std::ranges::upper_bound(stops, index, {}, &Stop::index), {index, open.ramp[index]});
    stop_ = static_cast<int>(taken - stops.begin());
    held_.emplace();
    for (int c = 0; c < 3; ++c)
      (*held_)[c] = std::abs(layout.curves.y_of(taken->color.*rgb_channels[c]) - mouse.y) <= em(0.3F);
  } else if (held_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2 * hairline())) {
    Stop moved{index, stops[stop_].color};
    for (int c = 0; c < 3; ++c) {
      if ((*held_)[c]) moved.color.*rgb_channels[c] = static_cast<std::uint8_t>(layout.curves.level_at(mouse.y));
    }
    stops[stop_] = moved;
    for (; stop_ > 0 && stops[stop_ - 1].index > index; --stop_) std::swap(stops[stop_], stops[stop_ - 1]);
    for (; stop_ + 1 < std::ssize(stops) && stops[stop_ + 1].index < index; ++stop_)
      std::swap(stops[stop_], stops[stop_ + 1]);
  }
  if (Recipe(stops) != *open.edit.recipe) store_edit(context.editor, "Change stops", open.slot, {stops});
}

void StopEditor::draw_stops(const Stops& stops, const RampLayout& layout) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (int i = 0; i < std::ssize(stops); ++i) {
    const float x = ImFloor(layout.curves.x_of(stops[i].index));
    for (int c = 2; c >= 0; --c)
      draw.AddCircleFilled({x, layout.curves.y_of(stops[i].color.*rgb_channels[c])}, em(i == stop_ ? 0.25F : 0.18F),
                           channel_colors[c]);
    const ImU32 rim = i == stop_ ? color::accent : color::dim;
    const ImRect chip({x - em(0.4F), layout.stops.Min.y + em(0.3F)}, {x + em(0.4F), layout.stops.Max.y});
    draw.AddTriangleFilled({x, layout.stops.Min.y - hairline()}, chip.GetTR() + ImVec2(0, hairline()),
                           chip.Min + ImVec2(0, hairline()), rim);
    draw.AddRectFilled(chip.Min, chip.Max, rim, em(0.12F));
    const ImVec2 inset(2 * hairline(), 2 * hairline());
    draw.AddRectFilled(chip.Min + inset, chip.Max - inset, to_color(stops[i].color));
  }
}

}  // namespace sconce::lantern
