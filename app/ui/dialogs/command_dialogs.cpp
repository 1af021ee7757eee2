#include "app/ui/base/form.hpp"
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
    if (!action.shortcuts.empty()) draw_text(box, action.shortcuts.front(), color::accent, 1);
  }
  ImGui::EndChild();
}

void draw_dialog(DialogFrame& frame, editor::ShortcutsDialog& /*dialog*/) {
  const auto row = [](std::string_view label, std::string_view keys) {
    ImGui::Dummy({em(15.5F), em(1)});
    draw_text(item_box(), label, color::text);
    draw_text(item_box(), keys, color::accent, 1);
  };
  heading("Keyboard shortcuts");
  ImGui::BeginChild("shortcuts", ImMin({em(51), em(36)}, ImGui::GetIO().DisplaySize - ImVec2(em(4), em(9))));
  for (const auto& column :
       {std::vector<std::string>{"File", "Edit", "Help"}, {"View", "Room"}, {"Tools", "Brush", "Export"}}) {
    ImGui::BeginGroup();
    for (const std::string& group : column) {
      ImGui::Dummy({0, em(0.1F)});
      text(group, color::dim);
      for (const editor::Action& action : editor::all_actions()) {
        if (action.group == group && !action.shortcuts.empty()) row(action.label, action.shortcuts.front());
      }
      if (group == "Room") row("Walk the player", "Arrows");
      if (group == "View") row("Pan", "Space+drag");
      if (group == "Brush") row("Choose a block or palette", "0-9");
    }
    ImGui::EndGroup();
    ImGui::SameLine(0, em(1.7F));
  }
  ImGui::EndChild();
  start_button_row(1);
  if (primary_button("Close", button_width()) || frame.pressed("Enter")) frame.finish();
}

}  // namespace sconce::ui
