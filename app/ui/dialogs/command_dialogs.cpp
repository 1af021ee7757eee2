#include "app/ui/base/form.hpp"

#include <fmt/format.h>
#include "app/editor/file_commands.hpp"
#include "app/ui/dialogs/dialogs.hpp"

namespace sconce::ui {

void draw_dialog(DialogFrame& frame, editor::CommandDialog& dialog) {
  editor::Editor& editor = frame.context.editor;
  ImGui::SetNextItemWidth(em(30));
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
  if (text_field("##command", dialog.query, "Type to find a command")) dialog.highlighted = 0;
  const auto found = editor::search_actions(editor, dialog.query);
  const int move = int{frame.pressed("Down")} - int{frame.pressed("Up")};
  dialog.highlighted = std::clamp(dialog.highlighted + move, 0, std::max(0, static_cast<int>(found.size()) - 1));
  ImGui::BeginChild("commands", {em(30), em(19)});
  if (found.empty()) text("No command has those words.", color::dim);
  for (int i = 0; i < std::ssize(found); ++i) {
    const editor::Action& action = *found[i];
    const bool highlighted = i == dialog.highlighted;
    if (list_row("command", i, highlighted, em(1.4F)) || (highlighted && frame.pressed("Enter")))
      frame.finish([&editor, &action] { editor::perform(editor, action); });
    if (highlighted && move != 0) ImGui::SetScrollHereY();
    const ImRect box(item_box().Min + ImVec2(em(0.4F), 0), item_box().Max - ImVec2(em(0.4F), 0));
    draw_text(box, action.group, color::dim);
    draw_text({box.Min + ImVec2(em(4), 0), box.Max}, action.label, color::text);
    draw_text(box, editor::shortcut_of(editor, action), color::accent, 1);
  }
  ImGui::EndChild();
}

void draw_dialog(DialogFrame& frame, editor::ShortcutsDialog& dialog) {
  editor::Editor& editor = frame.context.editor;
  const bool was_rebinding = !dialog.rebinding.empty();
  const Key& key = frame.context.input.key();
  if (was_rebinding && key.down && !key.name.empty()) {
    if (key.name != "Escape")
      editor::rebind(editor, editor::action(dialog.rebinding), key.shortcut() == "Backspace" ? "" : key.shortcut());
    editor::save_preferences(editor);
    dialog.rebinding.clear();
  }
  frame.keeps_keys = was_rebinding;
  const auto row = [](const std::string& id, std::string_view label, std::string_view keys, bool chosen) {
    const bool clicked = list_row(id.c_str(), 0, chosen, em(1.15F), em(16.5F) - ImGui::GetContentRegionAvail().x);
    const ImRect box(item_box().Min + ImVec2(em(0.2F), 0), item_box().Max - ImVec2(em(0.2F), 0));
    draw_text({box.Min, box.Max - ImVec2(text_size(keys).x, 0)}, label, color::text);
    draw_text(box, keys, color::accent, 1);
    return clicked;
  };
  heading("Keyboard shortcuts");
  text("Click one, then press its new key. Backspace leaves it with none. Arrows walk, and Space+drag pans.",
       color::dim);
  ImGui::BeginChild("shortcuts", ImMin({em(54), em(38)}, ImGui::GetIO().DisplaySize - ImVec2(em(4), em(10))));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(1.7F), hairline()});
  for (const auto& column : {std::vector<std::string>{"File", "Edit", "Help", "Compare"},
                             {"View", "Room"},
                             {"Tools", "Brush", "Export", "Values"}}) {
    ImGui::BeginGroup();
    for (const std::string& group : column) {
      ImGui::Dummy({0, em(0.4F)});
      text(group, color::dim);
      for (const editor::Action& action : editor::all_actions()) {
        const bool chosen = action.id == dialog.rebinding;
        if (action.group == group &&
            row(action.id, action.label, chosen ? "Press a key" : editor::shortcut_of(editor, action), chosen))
          dialog.rebinding = action.id;
      }
    }
    ImGui::EndGroup();
    ImGui::SameLine();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  start_button_row(2);
  if (ImGui::Button("Reset all", {button_width(), 0})) editor.preferences.shortcuts.clear();
  ImGui::SameLine();
  if (primary_button("Close", button_width()) || frame.pressed("Enter")) frame.finish();
}

}  // namespace sconce::ui
