#include "app/ui/keyboard.hpp"

#include <imgui_internal.h>

#include "app/editor/actions.hpp"

namespace sconce::ui {

void Keyboard::handle(editor::Editor& editor, const Key& key, bool in_polygon) {
  const bool typing = ImGui::GetIO().WantTextInput;
  const bool in_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  const bool is_ours = editor.dialogs.empty() && !in_popup;
  Keys& keys = editor.playback.keys;
  for (const auto& [name, held] : {std::pair{"Up", &keys.up},
                                   {"Down", &keys.down},
                                   {"Left", &keys.left},
                                   {"Right", &keys.right},
                                   {"Space", &space_held_}}) {
    if (key.name == name) *held = key.down && is_ours && !typing && key.shortcut() == name;
  }
  if (!key.down) return;

  if (key.name == "Escape" && in_popup) {
    // A dialog handles Escape itself.
    if (editor.dialogs.empty()) ImGui::ClosePopupToLevel(0, true);
    return;
  }
  if (!is_ours) return;
  if (key.name == "Enter" && in_polygon) {
    editor.document.commit();
    return;
  }
  if (key.name == "Escape" && (in_polygon || ImGui::IsAnyItemActive())) {
    ImGui::ClearActiveID();
    editor.document.cancel();
    return;
  }
  const bool edits_text =
      !key.ctrl || (key.name.size() == 1 && std::string_view("ACVXYZ").find(key.name[0]) != std::string_view::npos);
  // A drag in progress finishes first, since an action could remove what it holds.
  if (typing ? edits_text : ImGui::IsAnyItemActive()) return;
  const editor::Action* action = editor::action_for_shortcut(editor, key.shortcut());
  if (action == nullptr || (key.repeat && !action->repeats)) return;
  ImGui::ClearActiveID();
  editor::perform(editor, *action);
}

}  // namespace sconce::ui
