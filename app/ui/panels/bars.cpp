#include "app/ui/panels/bars.hpp"

#include <fmt/format.h>

#include "app/editor/sheet_commands.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/base/widgets.hpp"
#include "app/ui/panels/problems_panel.hpp"
#include "core/base/text.hpp"
#include "core/modes/modes.hpp"

namespace sconce::ui {
namespace {

/// In the order of `editor::tools`.
constexpr std::array<const char*, editor::tools.size()> tool_icons{
    icon::move, icon::light, icon::actor,     icon::wand,    icon::animation, icon::pencil, icon::eraser,
    icon::fill, icon::line,  icon::rectangle, icon::polygon, icon::pick,      icon::select};

void mode_tab(Context& context, std::string_view id) {
  const editor::Action& action = editor::action(fmt::format("mode-{}", id));
  const bool chosen = action.checked(context.editor);
  if (ImGui::InvisibleButton(action.id.c_str(),
                             {text_size(action.label, bold_font()).x + em(1.6F), ImGui::GetFrameHeight()}))
    context.perform(action);
  if (chosen || ImGui::IsItemHovered()) {
    ImGui::GetWindowDrawList()->AddRectFilled(item_box().Min, item_box().Max, chosen ? color::chosen : color::field,
                                              em(0.25F));
  }
  draw_text(item_box(), action.label, chosen ? color::accent : color::dim, 0.5F, bold_font());
  tooltip(action.label, editor::shortcut_of(context.editor, action));
  ImGui::SameLine(0, em(0.15F));
}

bool scrolls(const Scene& scene, const Mode& mode) {
  return mode.info.movement(*scene.stage, {}, {.down = true, .right = true}).position != Point{};
}

std::string hint_of(const editor::Editor& editor, const editor::ToolInfo& tool) {
  const auto colors = editor::color_settings(editor);
  if (tool.tool != editor::Tool::Color || colors.empty()) return std::string(tool.hint);
  return fmt::format("Click a colour to make it {}. Right-click {}.", quote(colors.front()->label),
                     colors.size() > 1 ? "for " + quote(colors.back()->label) : "it to clear that");
}

void view_dropdown(editor::Editor& editor, float width) {
  const std::vector<ModeView>& views = editor.shown_mode().info.views;
  if (views.empty() || editor.shows_all_modes()) {
    ImGui::Dummy({width, 0});
    return;
  }
  std::vector<std::string> labels{"Lit picture"};
  int chosen = 0;
  for (const ModeView& view : views) {
    if (view.id == editor.view.show) chosen = static_cast<int>(labels.size());
    labels.emplace_back(view.label);
  }
  ImGui::SetNextItemWidth(width);
  if (dropdown("##show", chosen, labels)) editor.view.show = chosen == 0 ? "" : views[chosen - 1].id;
  tooltip("What the canvas shows");
}

}  // namespace

void draw_mode_bar(Context& context) {
  for (const Mode* mode : all_modes()) mode_tab(context, mode->info.id);
  mode_tab(context, "all");
  const float side = ImGui::GetFrameHeight();
  ImGui::SameLine(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - 6 * (side + em(0.15F)) - em(15)));
  view_dropdown(context.editor, em(11.5F));
  ImGui::SameLine(0, em(0.5F));
  if (icon_button("compare", icon::compare, context.editor.view.compare != nullptr)) ImGui::OpenPopup("compare with");
  tooltip("Compare with another mode");
  if (ImGui::BeginPopup("compare with")) {
    draw_action_items(context, "Compare");
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, em(0.15F));
  for (const auto& [id, glyph] : {std::pair{"overlay", icon::numbers},
                                  {"handles", icon::light},
                                  {"grid", icon::grid},
                                  {"snap", icon::snap},
                                  {"zoom-fit", icon::fit}}) {
    action_button(context, id, glyph);
    ImGui::SameLine(0, em(0.15F));
  }
  ImGui::Dummy({em(2.6F), side});
  if (context.scene && context.asset() == nullptr && !context.editor.shows_world())
    draw_text(item_box(), fmt::format("{}\u00d7", context.editor.work.viewport.zoom()), color::dim, 0.5F);
}

void draw_toolbar(Context& context) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.15F)});
  for (const editor::ToolInfo& tool : editor::tools) {
    if (!editor::action(tool.id).is_enabled(context.editor)) continue;
    if (tool.tool == editor::Tool::Pencil) {
      ImGui::Dummy({em(2), em(0.6F)});
      const ImRect gap = item_box();
      const float middle = ImFloor(gap.GetCenter().y);
      ImGui::GetWindowDrawList()->AddRectFilled({gap.Min.x + em(0.3F), middle},
                                                {gap.Max.x - em(0.3F), middle + hairline()}, color::hover);
    }
    action_button(context, tool.id, tool_icons[static_cast<std::size_t>(tool.tool)], em(2),
                  hint_of(context.editor, tool));
  }
  ImGui::PopStyleVar();
}

void draw_transport(Context& context) {
  const editor::Playback& playback = context.editor.playback;
  for (const auto& [id, glyph] : {std::pair{"rewind", icon::rewind},
                                  {"step-back", icon::step_back},
                                  {"play", playback.playing ? icon::pause : icon::play},
                                  {"step", icon::step}}) {
    action_button(context, id, glyph);
    ImGui::SameLine(0, em(0.15F));
  }
  ImGui::Dummy({em(26), ImGui::GetFrameHeight()});
  const ImRect box = item_box();
  draw_text({box.Min + ImVec2(em(0.6F), 0), box.Max}, fmt::format("Tick {}", playback.tick), color::text);
  const bool has_player = context.room() != nullptr && !context.room()->actors.empty();
  if (has_player || (context.room() != nullptr && scrolls(*context.scene, context.editor.mode())))
    draw_text({box.Min + ImVec2(em(6.5F), 0), box.Max}, has_player ? "Arrow keys walk the player" : "Arrow keys scroll",
              color::dim);
  ImGui::SameLine();
  draw_problems_button(context);
}

void draw_progress(editor::Task& task) {
  ImGui::Dummy({std::min(em(24), text_size(task.activity).x + em(0.5F)), ImGui::GetContentRegionAvail().y});
  draw_text(item_box(), task.activity, color::text);
  ImGui::SameLine();
  ImGui::Dummy({em(14), item_box().GetHeight()});
  const ImRect bar(item_box().GetTL() + ImVec2(0, em(0.6F)), item_box().GetBR() - ImVec2(0, em(0.6F)));
  const auto share = static_cast<float>(task.share);
  const float sweep = 0.4F + 0.4F * std::sin(3 * static_cast<float>(ImGui::GetTime()));
  const auto x_at = [&](float along) { return ImLerp(bar.Min.x, bar.Max.x, along); };
  ImGui::GetWindowDrawList()->AddRectFilled(bar.Min, bar.Max, color::field, em(0.2F));
  ImGui::GetWindowDrawList()->AddRectFilled({x_at(share < 0 ? sweep : 0), bar.Min.y},
                                            {x_at(share < 0 ? sweep + 0.2F : share), bar.Max.y}, color::accent,
                                            em(0.2F));
  ImGui::SameLine();
  if (ImGui::Button("Cancel")) task.cancelled = true;
}

void draw_status_bar(const Context& context) {
  const editor::Editor& editor = context.editor;
  ImGui::Dummy(ImGui::GetContentRegionAvail());
  ImRect box = item_box();
  draw_text(box, editor.notice, color::accent, 1);
  box.Max.x -= text_size(editor.notice).x + em(1);
  if (context.hover_place.empty()) {
    const editor::ToolInfo& tool = editor::info_of(editor.tool());
    if (context.scene)
      draw_text(box,
                editor.shows_all_modes() ? "Drag a light or walk to change all six. Click one to open it."
                : context.hint.empty()   ? fmt::format("{}: {}", tool.label, hint_of(editor, tool))
                                         : context.hint,
                color::dim);
    return;
  }
  draw_text(box, context.hover_place, color::dim);
  box.Min.x += context.sheet() != nullptr ? em(8) : em(5.5F);
  draw_text(box, context.hover_text, color::text);
}

}  // namespace sconce::ui
