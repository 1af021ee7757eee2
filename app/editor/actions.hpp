#pragma once

#include <span>

#include "app/editor/editor.hpp"

namespace sconce::editor {

/// One thing that a user can ask for. Menus, shortcuts, the command palette and the shortcut sheet all read this table.
struct Action {
  std::string id;
  /// Its heading in the shortcut sheet, and its menu if there is one of that name.
  std::string group;
  std::string label;
  /// Such as "Ctrl+Shift+Z", with the modifiers in the order Ctrl, Alt, Shift. The first is shown.
  std::vector<std::string> shortcuts;
  std::function<void(Editor&)> run;
  /// Left empty: always.
  std::function<bool(const Editor&)> enabled;
  /// Left empty: it has no tick mark.
  std::function<bool(const Editor&)> checked;
  /// A line comes before it in its menu.
  bool starts_section = false;
  /// Holding its key down repeats it.
  bool repeats = false;

  bool is_enabled(const Editor& editor) const { return !enabled || enabled(editor); }
};

std::span<const Action> all_actions();
/// The id is one of the table's.
const Action& action(std::string_view id);
/// The first of its shortcuts as the user has them, or nothing.
std::string shortcut_of(const Editor& editor, const Action& action);
/// Any other action that had the shortcut loses it. An empty one removes the action's.
void rebind(Editor& editor, const Action& action, const std::string& shortcut);

/// The first enabled action with this shortcut, or null.
const Action* action_for_shortcut(const Editor& editor, std::string_view shortcut);
/// The enabled actions whose group and label hold every word of `query`.
std::vector<const Action*> search_actions(const Editor& editor, std::string_view query);

/// Runs it if it is enabled, as an undo step of its own.
void perform(Editor& editor, const Action& action);

}  // namespace sconce::editor
