#include "app/ui/modes/lantern/timeline.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/ui/modes/lantern/generator_row.hpp"
#include "core/base/text.hpp"

namespace sconce::lantern {
namespace {

constexpr float lane_height = 2.8F;

void store_keys(editor::Editor& editor, const BlendKeys& keys) {
  change_palettes(editor, "Change blend keys",
                  [&](Settings& own) { put_text(own, settings::blend_keys, to_text(keys)); });
}

/// Keys that keep the altar's wave, near enough to go on from.
BlendKeys wave_keys(const SettingChain& palettes, Renderer renderer) {
  BlendKeys keys;
  for (const int tick : {0, 20, 59, 79})
    keys.percent[tick] = static_cast<int>(std::lround(100 * blend_share(palettes, renderer, tick)));
  return keys;
}

}  // namespace

struct Timeline::Lane {
  ImRect box;
  double ticks;

  ImVec2 at(double tick, double share) const {
    return ImLerp(box.GetBL(), box.GetTR(), ImVec2(static_cast<float>(tick / ticks), static_cast<float>(share)));
  }
  int tick_at(float x) const {
    return static_cast<int>(std::lround(ImSaturate((x - box.Min.x) / box.GetWidth()) * ticks));
  }
  int percent_at(float y) const {
    return static_cast<int>(std::lround(100 * ImSaturate((box.Max.y - y) / box.GetHeight())));
  }
};

float Timeline::height(const Context& context) {
  const Asset palettes = palettes_of(*context.scene->stage);
  return SettingChain{{&palettes.settings}}.text(settings::blend) == "none"
             ? 0
             : em(lane_height) + ImGui::GetStyle().ItemSpacing.y;
}

void Timeline::handle_mouse(Context& context, const Lane& lane, BlendKeys keys) {
  if (!ImGui::IsItemActive()) return held_.reset();
  const ImVec2 mouse = ImGui::GetMousePos();
  const std::map<int, int> before = keys.percent;
  int tick = lane.tick_at(mouse.x);
  if (ImGui::IsItemActivated()) {
    for (const auto& [at, percent] : before) {
      if (ImLengthSqr(lane.at(at, percent / 100.0) - mouse) <= em(0.6F) * em(0.6F)) held_ = at;
    }
    if (held_ && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
      keys.percent.erase(*std::exchange(held_, std::nullopt));
    } else if (!held_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
      keys.percent[held_.emplace(tick)] = lane.percent_at(mouse.y);
    }
  } else if (held_ && before.contains(*held_) && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2 * hairline())) {
    // The last key sets the length, so it only moves up and down. No key lands on another.
    if (*held_ == before.rbegin()->first || before.contains(tick)) tick = *held_;
    keys.percent.erase(*held_);
    keys.percent[held_.emplace(tick)] = lane.percent_at(mouse.y);
  }
  context.editor.playback.step(held_.value_or(tick) - context.editor.playback.tick);
  if (keys.percent != before) store_keys(context.editor, keys);
}

void Timeline::draw(Context& context) {
  if (height(context) == 0) return;
  const Asset palettes = shown_palettes(context);
  const SettingChain chain{{&palettes.settings}};
  const Renderer renderer = renderer_of(*context.scene->stage);
  const BlendKeys saved = parse_keys(chain.text(settings::blend_keys)).value_or(BlendKeys{});
  const BlendKeys keys = saved.percent.empty() ? wave_keys(chain, renderer) : saved;
  const int tick = context.scene->tick;

  ImGui::BeginGroup();
  text(fmt::format("Blend {:.0f}%", 100 * blend_share(chain, renderer, tick)), color::text);
  inline_label("Ticks", 3.2F);
  const int length = keys.percent.rbegin()->first;
  std::string entry = std::to_string(length);
  const bool entered =
      text_field("##blend ticks", entry, "", ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  const int typed = entered ? parse_number<int>(entry).value_or(length) : length;
  if (typed != length && typed > 0 && typed <= BlendKeys::most_ticks) {
    BlendKeys stretched;
    for (const auto& [at, percent] : keys.percent)
      stretched.percent[length == 0 ? typed : static_cast<int>(std::int64_t{at} * typed / length)] = percent;
    store_keys(context.editor, stretched);
  }
  tooltip("How long the blend takes before it repeats", "Enter");
  ImGui::EndGroup();
  ImGui::SameLine(em(7));
  ImGui::InvisibleButton("timeline", {std::max(em(4), ImGui::GetContentRegionAvail().x - em(0.4F)), em(lane_height)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const ImRect box = item_box();
  const Lane lane{{box.Min + ImVec2(em(0.5F), em(0.4F)), box.Max - ImVec2(em(0.5F), em(0.4F))}, saved.period()};
  handle_mouse(context, lane, keys);
  if (ImGui::IsItemHovered())
    context.hint =
        "Drag to move through time. Double-click adds a key; drag a key to move it, or right-click to remove it.";

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, color::canvas, em(0.25F));
  for (int at = 0; saved.percent.empty() && at < lane.ticks + 1; ++at)
    draw.PathLineTo(lane.at(at, blend_share(chain, renderer, at)));
  if (!saved.percent.empty() && !saved.percent.contains(0))
    draw.PathLineTo(lane.at(0, blend_share(chain, renderer, 0)));
  for (const auto& [at, percent] : saved.percent) draw.PathLineTo(lane.at(at, percent / 100.0));
  draw.PathStroke(color::note, 0, 1.6F * hairline());
  for (const auto& [at, percent] : keys.percent)
    draw.AddCircleFilled(lane.at(at, percent / 100.0), em(0.25F), held_ == at ? color::accent : color::text);
  const float now = ImFloor(lane.at(tick <= lane.ticks + 0.5 ? tick : std::fmod(tick, lane.ticks), 0).x);
  draw.AddRectFilled({now - hairline(), box.Min.y}, {now + hairline(), box.Max.y}, color::accent);
}

}  // namespace sconce::lantern
