#include "app/editor/actions.hpp"

#include "app/editor/action_table.hpp"
#include "core/base/text.hpp"

namespace sconce::editor {

namespace {

std::vector<std::string> shortcuts_of(const Editor& editor, const Action& action) {
  const auto& chosen = editor.preferences.shortcuts;
  if (const auto own = chosen.find(action.id); own != chosen.end())
    return std::vector(own->second.empty() ? 0 : 1, own->second);
  std::vector<std::string> left = action.shortcuts;
  for (const auto& [id, taken] : chosen) std::erase(left, taken);
  return left;
}

}  // namespace

std::string shortcut_of(const Editor& editor, const Action& action) {
  const std::vector<std::string> shortcuts = shortcuts_of(editor, action);
  return shortcuts.empty() ? "" : shortcuts.front();
}

void rebind(Editor& editor, const Action& action, const std::string& shortcut) {
  auto& chosen = editor.preferences.shortcuts;
  if (!shortcut.empty()) std::erase_if(chosen, [&](const auto& entry) { return entry.second == shortcut; });
  chosen[action.id] = shortcut;
}

std::span<const Action> all_actions() {
  static const std::vector<Action> table = make_action_table();
  return table;
}

const Action& action(std::string_view id) {
  const auto found = std::ranges::find(all_actions(), id, &Action::id);
  if (found == all_actions().end()) throw std::logic_error("no action has the id " + std::string(id));
  return *found;
}

const Action* action_for_shortcut(const Editor& editor, std::string_view shortcut) {
  const auto found = std::ranges::find_if(all_actions(), [&](const Action& a) {
    return std::ranges::count(shortcuts_of(editor, a), shortcut) > 0 && a.is_enabled(editor);
  });
  return found == all_actions().end() ? nullptr : &*found;
}

std::vector<const Action*> search_actions(const Editor& editor, std::string_view query) {
  const std::string lower = lowercase(query);
  const auto words = split(lower, ' ');
  std::vector<const Action*> found;
  for (const Action& candidate : all_actions()) {
    const std::string text = lowercase(candidate.group + " " + candidate.label);
    const auto holds = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    if (candidate.is_enabled(editor) && std::ranges::all_of(words, holds)) found.push_back(&candidate);
  }
  return found;
}

void perform(Editor& editor, const Action& action) {
  if (!action.is_enabled(editor)) return;
  editor.document.commit();
  editor.notice.clear();
  action.run(editor);
  editor.document.commit();
  editor.drop_stale_references();
}

}  // namespace sconce::editor
