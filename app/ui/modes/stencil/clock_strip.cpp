#include "app/ui/modes/stencil/clock_strip.hpp"

#include <fmt/format.h>

#include "app/ui/base/widgets.hpp"
#include "core/modes/stencil/phases.hpp"
#include "core/modes/stencil/settings.hpp"

namespace sconce::ui {
namespace {

using stencil::minutes_a_day;

void set_in_room(editor::Editor& editor, const Setting& setting, const SettingValue& value) {
  editor.edit_room("Change the clock", [&](Room& room) { room.settings[std::string(setting.key)] = value; });
}

/// The setting is the time at tick 0, and the clock may have run since.
void go_to_time(Context& context, int minutes) {
  const stencil::Clock clock(context.scene->stage->settings());
  set_in_room(context.editor, stencil::settings::time,
              stencil::time_text(minutes - clock.elapsed(context.scene->tick)));
}

ImU32 sky_color(int phase) {
  constexpr std::array<ImU32, 6> skies{IM_COL32(26, 30, 66, 255),    IM_COL32(74, 54, 110, 255),
                                       IM_COL32(160, 78, 112, 255),  IM_COL32(232, 128, 92, 255),
                                       IM_COL32(246, 190, 122, 255), IM_COL32(118, 170, 226, 255)};
  return skies[std::min(phase, stencil::phase_count - phase)];
}

void draw_phase_button(Context& context, const stencil::Clock& clock, int phase, float width) {
  const Stage& stage = *context.scene->stage;
  const bool chosen = clock.phase_at(clock.time_at(context.scene->tick)) == phase;
  if (ImGui::InvisibleButton(fmt::format("phase {}", phase).c_str(), {width, em(3.7F)}))
    go_to_time(context, clock.beginning_of(phase));
  const ImRect box = item_box();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (chosen || ImGui::IsItemHovered())
    draw.AddRectFilled(box.Min, box.Max, chosen ? color::chosen : color::field, em(0.25F));
  const stencil::Pattern pattern = stencil::phase_pattern(stage.project, stage.settings(), phase);
  const ImVec2 size = to_vec(pattern.size());
  const float fit = std::min((width - em(0.5F)) / size.x, em(2.2F) / size.y);
  const float side = fit >= 1 ? ImFloor(fit) : fit;
  const ImVec2 corner = ImFloor(ImVec2(box.GetCenter().x, box.Min.y + em(1.35F)) - size * (side / 2));
  draw.AddRectFilled(corner, corner + size * side, IM_COL32_BLACK);
  for (int y = 0; y < pattern.size().height; ++y) {
    const std::uint8_t* end = pattern.row(y) + pattern.size().width;
    for (const std::uint8_t* run = pattern.row(y); (run = std::find(run, end, stencil::visible)) != end;) {
      const Point from{static_cast<int>(run - pattern.row(y)), y};
      run = std::find(run, end, stencil::dark);
      draw.AddRectFilled(corner + to_vec(from) * side,
                         corner + to_vec(Point{static_cast<int>(run - pattern.row(y)), y + 1}) * side,
                         phase == stencil::night ? color::dim : sky_color(phase));
    }
  }
  draw_text({{box.Min.x, box.Max.y - em(1.2F)}, box.Max}, stencil::phase_name(phase),
            chosen ? color::accent : color::dim, 0.5F, small_font());
  tooltip(fmt::format("{}, from {}", stencil::phase_name(phase), stencil::time_text(clock.beginning_of(phase))), {},
          fmt::format("{} cells are visible.", std::ranges::count(pattern.values(), stencil::visible)));
}

}  // namespace

float ClockStrip::height() { return em(8.3F); }

void ClockStrip::draw_day(Context& context, float width) {
  const stencil::Clock clock(context.scene->stage->settings());
  ImGui::InvisibleButton("day", {width, em(3.3F)});
  const ImRect box = item_box();
  const ImRect bar(box.Min + ImVec2(em(0.5F), em(1.2F)), box.Max - ImVec2(em(0.5F), em(1.05F)));
  const auto x_of = [&](int minutes) {
    return ImFloor(bar.Min.x + bar.GetWidth() * static_cast<float>(minutes) / minutes_a_day);
  };
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (int start = 0, end = 1; end <= minutes_a_day; ++end) {
    if (end < minutes_a_day && clock.phase_at(end) == clock.phase_at(start)) continue;
    draw.AddRectFilled({x_of(start), bar.Min.y}, {x_of(end), bar.Max.y}, sky_color(clock.phase_at(start)));
    start = end;
  }
  for (int hour = 0; hour <= 24; hour += 3)
    draw_text({{x_of(hour * 60) - em(1), bar.Max.y}, {x_of(hour * 60) + em(1), box.Max.y}}, std::to_string(hour),
              color::dim, 0.5F, small_font());

  const int under_mouse = std::clamp(
      static_cast<int>((ImGui::GetMousePos().x - bar.Min.x) / bar.GetWidth() * minutes_a_day), 0, minutes_a_day - 1);
  if (ImGui::IsItemActivated()) held_ = &stencil::settings::time;
  for (const auto& [setting, minutes] :
       {std::pair{&stencil::settings::sunrise, clock.sunrise}, {&stencil::settings::sunset, clock.sunset}}) {
    const std::string label = fmt::format("{} {}", setting->label, stencil::time_text(minutes));
    const float half = text_size(label, small_font()).x / 2 + em(0.3F);
    const float middle = std::clamp(x_of(minutes), box.Min.x + half, std::max(box.Min.x + half, box.Max.x - half));
    const ImRect tag({middle - half, box.Min.y}, {middle + half, bar.Min.y - em(0.15F)});
    const bool hot = ImGui::IsItemHovered() && tag.Contains(ImGui::GetMousePos());
    if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (hot && ImGui::IsItemActivated()) {
      held_ = setting;
      grip_ = under_mouse - minutes;
    }
    draw.AddRectFilled(tag.Min, tag.Max, hot ? color::pressed : color::hover, em(0.2F));
    draw.AddRectFilled({x_of(minutes) - hairline(), tag.Max.y}, {x_of(minutes), bar.Max.y}, color::text);
    draw_text(tag, label, color::text, 0.5F, small_font());
  }
  const ImVec2 now{x_of(clock.time_at(context.scene->tick)), bar.GetCenter().y};
  draw.AddCircleFilled(now, em(0.5F), color::canvas);
  draw.AddCircleFilled(now, em(0.38F), color::accent);

  if (!ImGui::IsItemActive()) return;
  constexpr int snap = 5;
  if (held_ == &stencil::settings::time) {
    go_to_time(context, under_mouse);
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    set_in_room(context.editor, *held_, stencil::time_text(floor_div(under_mouse - grip_ + snap / 2, snap) * snap));
  }
}

void ClockStrip::draw(Context& context) {
  editor::Editor& editor = context.editor;
  const stencil::Clock clock(context.scene->stage->settings());
  const bool running = editor.playback.playing && clock.speed > 0;
  if (icon_button("run clock", running ? icon::pause : icon::play, false, em(2.2F))) {
    constexpr int a_day_in_under_a_minute = 30;
    if (clock.speed == 0) {
      set_in_room(editor, stencil::settings::speed, a_day_in_under_a_minute);
      editor.playback.tick = 0;
    }
    editor.playback.playing = !running;
  }
  tooltip(running ? "Stop the clock" : "Run the clock");
  ImGui::SameLine();
  ImGui::Dummy({em(3), em(2.2F)});
  draw_text(item_box(), stencil::time_text(clock.time_at(context.scene->tick)), color::accent, 0, bold_font());
  ImGui::SameLine();
  draw_day(context, std::max(em(4), ImGui::GetContentRegionAvail().x));

  const float width = std::max(em(1), ImFloor(ImGui::GetContentRegionAvail().x / stencil::phase_count));
  for (int phase = 0; phase < stencil::phase_count; ++phase) {
    if (phase > 0) ImGui::SameLine(0, 0);
    draw_phase_button(context, clock, phase, width);
  }
}

}  // namespace sconce::ui
