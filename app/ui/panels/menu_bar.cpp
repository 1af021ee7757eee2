#include "app/editor/file_commands.hpp"

#include <fmt/format.h>
#include "app/ui/base/widgets.hpp"
#include "app/ui/panels/bars.hpp"

namespace sconce::ui {
namespace {

void draw_recent(Context& context) {
  const std::vector<Path>& recent = context.editor.preferences.recent;
  if (!ImGui::BeginMenu("Open recent", !recent.empty())) return;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(30));
  ImGui::Dummy({});
  for_visible_rows(recent.size(), [&](int i) {
    if (list_row("recent", i, false, ImGui::GetFrameHeight())) {
      context.later([&editor = context.editor, path = recent[i]] { editor::take_file(editor, path); });
      ImGui::CloseCurrentPopup();
    }
    const ImRect box = item_box();
    draw_text({box.Min + ImVec2(em(0.3F), 0), {box.Min.x + em(13), box.Max.y}}, to_text(recent[i].filename()),
              color::text);
    draw_text({box.Min + ImVec2(em(13.5F), 0), box.Max}, to_text(recent[i].parent_path()), color::dim);
  });
  ImGui::EndMenu();
}

void draw_remembered_exports(Context& context) {
  const std::vector<Export>& exports = context.project.exports;
  if (exports.empty()) return;
  ImGui::Separator();
  text("Ctrl+E redoes these", color::dim);
  const float side = ImGui::GetFrameHeight();
  for_visible_rows(exports.size(), [&](int i) {
    list_row("remembered", i, false, side, -side);
    tooltip(to_text(exports[i].path));
    draw_text(item_box(), fmt::format("{} ({})", to_text(exports[i].path.filename()), exports[i].format), color::text);
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("forget {}", i).c_str(), icon::remove))
      context.editor.document.edit("Forget export", [&](Project& project) { std::erase(project.exports, exports[i]); });
    tooltip("Forget this export. Its files stay.");
  });
}

}  // namespace

void draw_action_items(Context& context, std::string_view group) {
  const editor::Editor& editor = context.editor;
  for (const editor::Action& action : editor::all_actions()) {
    if (action.group != group) continue;
    if (action.starts_section) ImGui::Separator();
    if (ImGui::MenuItem(action.label.c_str(), editor::shortcut_of(editor, action).c_str(),
                        action.checked && action.checked(editor), action.is_enabled(editor))) {
      context.perform(action);
    }
    if (action.id == "undo" && action.is_enabled(editor)) tooltip(editor.document.undo_label());
    if (action.id == "redo" && action.is_enabled(editor)) tooltip(editor.document.redo_label());
    if (action.id == "open") draw_recent(context);
  }
}

void draw_menu_bar(Context& context) {
  if (!ImGui::BeginMenuBar()) return;
  ImGui::SetCursorPosX(em(0.8F));
  const editor::Editor& editor = context.editor;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.6F), em(0.5F)});
  for (const char* menu : {"File", "Edit", "View", "Room", "Export", "Help"}) {
    if (!ImGui::BeginMenu(menu)) continue;
    draw_action_items(context, menu);
    if (menu == std::string_view("Export")) draw_remembered_exports(context);
    ImGui::EndMenu();
  }
  ImGui::PopStyleVar();
  const ImRect bar = ImGui::GetCurrentWindow()->MenuBarRect();
  draw_text({{ImGui::GetCursorScreenPos().x, bar.Min.y}, bar.Max - ImVec2(em(0.8F), 0)},
            editor::project_name(editor) + (editor.document.dirty() ? "  \u2022 unsaved" : ""), color::dim, 1);
  ImGui::EndMenuBar();
}

}  // namespace sconce::ui
