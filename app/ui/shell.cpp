#include "app/ui/shell.hpp"

#include <utility>

#include "app/ui/base/imgui_versions.hpp"
#include "app/ui/panels/bars.hpp"
#include "app/ui/panels/contents_panel.hpp"
#include "app/ui/panels/history_panel.hpp"
#include "app/ui/panels/problems_panel.hpp"
#include "app/ui/panels/sheet_inspector.hpp"
#include "app/ui/panels/welcome.hpp"

namespace sconce::ui {
namespace {

/// Each cuts a strip off one side of `box` and returns it.
ImRect cut_left(ImRect& box, float width) {
  return {{std::exchange(box.Min.x, box.Min.x + width), box.Min.y}, {box.Min.x, box.Max.y}};
}
ImRect cut_top(ImRect& box, float height) {
  return {{box.Min.x, std::exchange(box.Min.y, box.Min.y + height)}, {box.Max.x, box.Min.y}};
}
ImRect cut_right(ImRect& box, float width) {
  box.Max.x -= width;
  return {box.GetTR(), box.Max + ImVec2(width, 0)};
}
ImRect cut_bottom(ImRect& box, float height) {
  box.Max.y -= height;
  return {box.GetBL(), box.Max + ImVec2(0, height)};
}

enum class Scrolls { No, Yes };

void pane(const char* name, const ImRect& box, ImU32 fill, ImVec2 padding, Scrolls scrolls,
          const std::function<void()>& draw) {
  if (box.GetWidth() < 1 || box.GetHeight() < 1) return;
  ImGui::SetCursorScreenPos(box.Min);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, fill);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 0);
  const ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  begin_padded_child(name, box.GetSize(), scrolls == Scrolls::Yes ? 0 : fixed);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
  draw();
  ImGui::EndChild();
}

/// Changes `width`, in font heights, by `direction` times the drag.
void splitter(const char* name, const ImRect& box, float& width, float direction) {
  ImGui::SetCursorScreenPos(box.Min);
  ImGui::InvisibleButton(name, ImMax(box.GetSize(), {1, 1}));
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, hot ? color::hover : color::panel);
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActive()) width += direction * (ImGui::GetMousePos().x - box.GetCenter().x) / em(1);
}

ImVec2 bar_padding() { return {em(0.5F), em(0.25F)}; }
float bar_height() { return ImGui::GetFrameHeight() + 2 * bar_padding().y; }
ImVec2 panel_padding() { return {em(0.5F), em(0.4F)}; }

}  // namespace

void Shell::draw_right_panel(Context& context, const ImRect& box) {
  ImRect rest = box;
  const bool has_budgets = context.room() != nullptr || context.frames() != nullptr || context.asset() != nullptr;
  if (has_budgets) {
    pane("budgets",
         cut_bottom(rest, std::clamp(budgets_height_, 1.0F, std::max(1.0F, ImFloor(box.GetHeight() * 0.45F)))),
         color::panel, panel_padding(), Scrolls::Yes, [&] {
           if (section("Palettes and budgets")) extras_->draw_budgets(context);
           const float height = ImGui::GetCursorPosY() + panel_padding().y;
           if (std::exchange(budgets_height_, height) != height) wake();
         });
    cut_bottom(rest, hairline());
  }
  if (editor_.view.history) {
    pane("history", cut_top(rest, std::min(em(11), ImFloor(rest.GetHeight() / 2))), color::panel, panel_padding(),
         Scrolls::Yes, [&] { draw_history(context); });
    cut_top(rest, hairline());
  }
  pane("inspector", rest, color::panel, panel_padding(), Scrolls::Yes, [&] {
    if (context.asset() != nullptr) extras_->draw_asset_inspector(context);
    if (!context.scene || context.asset() != nullptr) return;
    if (context.sheet() != nullptr) preview_panel_.draw(context);
    brush_panel_.draw(context);
    if (context.sheet() != nullptr) {
      draw_sheet_inspector(context, *extras_);
    } else {
      room_inspector_.draw(context, *extras_);
      preview_panel_.draw(context);
    }
  });
}

void Shell::draw_middle(Context& context, ImRect rest) {
  if (Guide::is_due(editor_))
    pane("guide", cut_top(rest, bar_height()), color::popup, bar_padding(), Scrolls::No, [&] { guide_.draw(context); });
  if (editor_.view.problems) {
    pane("problems", cut_bottom(rest, std::min(em(9), ImFloor(rest.GetHeight() / 3))), color::bar, panel_padding(),
         Scrolls::Yes, [&] { draw_problems(context); });
  }
  pane("transport", cut_bottom(rest, bar_height()), 0, bar_padding(), Scrolls::No, [&] { draw_transport(context); });
  if (const float height =
          context.scene && !editor_.shows_all_modes() && !editor_.shows_world() ? extras_->strip_height(context) : 0;
      height > 0) {
    pane("strip", cut_bottom(rest, std::min(height, ImFloor(rest.GetHeight() * 0.6F))), color::panel, panel_padding(),
         Scrolls::Yes, [&] { extras_->draw_strip(context); });
  }
  if (context.scene && context.asset() == nullptr)
    pane("tools", cut_left(rest, em(2.6F)), 0, {em(0.3F), em(0.3F)}, Scrolls::No, [&] { draw_toolbar(context); });
  pane("canvas", rest, color::canvas, {}, Scrolls::No, [&] {
    if (context.asset() != nullptr) {
      extras_->draw_asset(context);
    } else if (editor_.shows_world()) {
      world_.draw(context);
    } else {
      context.scene ? canvas_.draw(context, *extras_) : draw_welcome(context);
    }
  });
}

void Shell::draw_panels(Context& context) {
  editor::Preferences& preferences = editor_.preferences;
  ImRect rest(ImGui::GetCursorScreenPos(), ImGui::GetIO().DisplaySize);
  const ImRect status = cut_bottom(rest, em(1.6F));
  pane("modes", cut_top(rest, bar_height()), 0, bar_padding(), Scrolls::No, [&] { draw_mode_bar(context); });

  const float widest = rest.GetWidth() / em(1) * 0.36F;
  if (preferences.show_left) {
    preferences.left_width = std::clamp(preferences.left_width, 10.0F, 40.0F);
    ImRect left = cut_left(rest, em(std::min(widest, preferences.left_width)));
    splitter("left edge", cut_right(left, em(0.3F)), preferences.left_width, 1);
    pane("project", cut_top(left, ImFloor(left.GetHeight() * 0.57F)), color::panel, panel_padding(), Scrolls::Yes,
         [&] { project_panel_.draw(context); });
    cut_top(left, hairline());
    pane("contents", left, color::panel, panel_padding(), Scrolls::Yes,
         [&] { context.asset() != nullptr ? extras_->draw_asset_contents(context) : draw_contents(context); });
  }
  if (preferences.show_right) {
    preferences.right_width = std::clamp(preferences.right_width, 17.0F, 48.0F);
    ImRect right = cut_right(rest, em(std::min(widest, preferences.right_width)));
    splitter("right edge", cut_left(right, em(0.3F)), preferences.right_width, -1);
    draw_right_panel(context, right);
  }
  draw_middle(context, rest);
  pane("status", status, 0, {em(0.7F), 0}, Scrolls::No, [&] {
    editor_.tasks.slow_one() != nullptr ? draw_progress(*editor_.tasks.slow_one()) : draw_status_bar(context);
  });
}

void Shell::frame(double seconds) {
  if (input.pending()) wake();
  frames_to_settle_ = std::max(0, frames_to_settle_ - 1);
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  input.feed();
  ImGui::NewFrame();
  begin_widgets();
  // Time that passed before a key woke the editor is not time to play through.
  const bool was_running = editor_.playback.running();
  keyboard_.handle(editor_, input.key(), canvas_.awaits_click());
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) editor_.notice.clear();
  // A click or a tab can go straight from one text field to the next, with no idle frame between.
  if (io.WantTextInput && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || input.key().name == "Tab"))
    editor_.document.commit();
  canvas_.settle(editor_.document);
  editor_.update(was_running ? seconds : 0);
  if (std::exchange(extras_mode_, &editor_.mode()) != &editor_.mode()) extras_ = make_extras(editor_.mode());

  Context context{editor_, textures_, input, editor_.project(), editor_.scene(), keyboard_.space_held()};
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("Sconce", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar(3);
  draw_menu_bar(context);
  draw_panels(context);
  dialogs_.draw(context);
  ImGui::End();
  ImGui::Render();

  // One gesture, however long and through whichever widget, is one undo step.
  if (!ImGui::IsAnyItemActive() && !canvas_.awaits_click()) editor_.document.commit();
  for (const auto& work : context.queued) work();
  if (!context.queued.empty()) wake();
  awaits_work_ = context.awaits_work;
}

std::optional<double> Shell::seconds_until_needed() const {
  if (input.pending() || frames_to_settle_ > 0) return 0;
  if (editor_.playback.running() && (editor_.in_room() || editor_.in_sheet() || editor_.in_asset()))
    return editor_.playback.seconds_to_next_tick();
  const bool dimming = !editor_.dialogs.empty() && GImGui->DimBgRatio < 1;
  const bool repeating = ImGui::GetIO().WantTextInput && any_key_down();
  const bool checking = editor_.problems.busy() && !editor_.document.previewing();
  if (dimming || repeating || checking || awaits_work_ || editor_.tasks.busy()) return 1.0 / 60;
  // One more frame than the delay, for the tooltip to find its size.
  if (GImGui->HoveredId != 0 && GImGui->HoveredIdTimer < tooltip_delay + 0.15F) return 0.05;
  return editor_.recovery.seconds_until_due();
}

}  // namespace sconce::ui
