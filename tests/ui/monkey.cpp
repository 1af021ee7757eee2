#include "tests/ui/monkey.hpp"

#include "app/editor/file_commands.hpp"

namespace sconce::test {

Monkey::Monkey(unsigned seed, const Path& folder) : ui(seed % 3 == 2 ? 2 : 1), dice_(seed), folder_(folder / "files") {
  std::filesystem::copy(source_file("projects"), folder_, std::filesystem::copy_options::recursive);
  ui.editor.examples = ui.editor.preferences.folder = folder_;
  ui.editor.preferences_path = folder / "preferences.json";
  constexpr std::array examples{"dungeon", "abbey", "lantern", "foundry", "overworld"};
  editor::open_example(ui.editor, examples[seed % examples.size()]);
  ui.settle();
}

void Monkey::send(const ui::InputEvent& event) {
  ++events;
  ui.shell.input.push(event);
  while (ui.shell.input.pending()) {
    // Quick enough for two clicks to make a double one, now and then.
    ui.shell.frame(dice_.between(1, 120) / 1000.0);
    keep_dialog_in_bounds();
  }
}

void Monkey::keep_dialog_in_bounds() {
  for (editor::Dialog& dialog : ui.editor.dialogs) {
    if (auto* file = std::get_if<editor::FileDialog>(&dialog)) {
      if (!to_text(file->browser.folder()).starts_with(to_text(folder_))) file->browser.go_to(folder_);
    }
    if (auto* record = std::get_if<editor::RecordDialog>(&dialog)) record->recording.ticks = 2;
  }
}

Point Monkey::any_place() {
  std::vector<Rect> windows;
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  const bool in_popup = !imgui.OpenPopupStack.empty() && imgui.OpenPopupStack.back().Window != nullptr && !one_in(6);
  for (const ImGuiWindow* window : imgui.Windows) {
    const Rect box = Rect::at(ui::to_point(window->Pos), ui::to_size(window->Size));
    if (!window->Active || box.empty() || (in_popup && window->RootWindow != imgui.OpenPopupStack.back().Window))
      continue;
    const bool has_menus = (window->Flags & ImGuiWindowFlags_MenuBar) != 0;
    const std::string_view name = window->Name;
    const bool is_busy = name.find("canvas") != name.npos || name.find("inspector") != name.npos;
    windows.insert(windows.end(), is_busy ? 4 : 1, has_menus ? Rect{0, 0, box.width / 4, box.height / 40} : box);
  }
  return windows.empty() ? Point{} : dice_.point_in(any_of(windows));
}

void Monkey::find_a_widget() {
  for (int tries = 0; tries < 3; ++tries) {
    send(ui::MouseMove{any_place()});
    if (ImGui::GetCurrentContext()->HoveredId != 0) return;
  }
}

void Monkey::click() {
  find_a_widget();
  const bool modified = one_in(5);
  if (modified) send(ui::Key{.name = "Ctrl", .down = true, .ctrl = !one_in(3), .alt = one_in(5), .shift = one_in(3)});
  const int button = one_in(6) ? dice_.between(1, 2) : 0;
  for (int clicks = one_in(6) ? 2 : 1; clicks > 0; --clicks) {
    send(ui::MouseButton{button, true});
    send(ui::MouseButton{button, false});
  }
  if (modified) send(ui::Key{.name = "Ctrl"});
  if (ImGui::GetIO().WantTextInput && !one_in(4)) type();
}

void Monkey::drag() {
  find_a_widget();
  const int button = one_in(5) ? dice_.between(1, 2) : 0;
  send(ui::MouseButton{button, true});
  for (int moves = dice_.between(1, 3); moves > 0; --moves) {
    const int reach = one_in(5) ? 2000 : 80;
    send(ui::MouseMove{ui::to_point(ImGui::GetMousePos()) + dice_.point_in({-reach, -reach, 2 * reach, 2 * reach})});
    if (one_in(10)) press_any_key();
    if (one_in(20)) send(ui::Wheel{0, 1});
  }
  if (!one_in(20)) send(ui::MouseButton{button, false});
}

void Monkey::press(std::string_view shortcut) {
  const auto take = [&](std::string_view prefix) {
    const bool found = shortcut.starts_with(prefix);
    if (found) shortcut.remove_prefix(prefix.size());
    return found;
  };
  ui::Key key{.down = true, .ctrl = take("Ctrl+"), .alt = take("Alt+"), .shift = take("Shift+")};
  key.name = shortcut;
  send(key);
  send(ui::Key{.name = key.name});
}

void Monkey::press_any_key() {
  constexpr std::array plain{"Enter", "Escape", "Tab", "Up", "Down", "Left", "Right", "Space", "Backspace", "End"};
  const editor::Action& action = any_of(editor::all_actions());
  // Most of the time should go on a project that has something in it.
  const bool is_drastic = action.group == "File" && !one_in(4);
  press(action.shortcuts.empty() || is_drastic ? std::string(any_of(plain)) : any_of(action.shortcuts));
}

void Monkey::type() {
  constexpr std::array<std::u32string_view, 16> words{U"0",   U"1",    U"-1",   U"7",      U"300",  U"99999999999",
                                                      U"0.5", U"1e39", U"nan",  U"%s%n",   U"##id", U"\"a\\",
                                                      U" ",   U"свет", U"灯😀", U"#ff8000"};
  if (dice_.coin()) press("Ctrl+A");
  for (const char32_t letter : any_of(words)) send(ui::Character{letter});
  if (!one_in(4)) press("Enter");
}

void Monkey::answer_file_dialog(const editor::FileBrowser& browser) {
  if (!browser.entries().empty() && (!browser.saving() || one_in(4)))
    std::get<editor::FileDialog>(ui.editor.dialogs.front()).browser.name = any_of(browser.entries()).name;
  press("Enter");
}

void Monkey::act() {
  const auto& dialogs = ui.editor.dialogs;
  if (!dialogs.empty() && one_in(2)) {
    const auto* file = std::get_if<editor::FileDialog>(&dialogs.front());
    file != nullptr && !one_in(4) ? answer_file_dialog(file->browser) : press(dice_.coin() ? "Escape" : "Enter");
    return;
  }
  const int choice = dice_.between(0, 99);
  if (choice < 42) {
    click();
  } else if (choice < 66) {
    drag();
  } else if (choice < 92) {
    press_any_key();
  } else if (choice < 99) {
    send(ui::MouseMove{any_place()});
    send(ui::Wheel{one_in(8) ? 1.0F : 0.0F, static_cast<float>(dice_.between(-4, 4))});
  } else {
    ImGui::GetIO().DisplaySize = ui::to_vec(dice_.point_in({800, 520, 1200, 700}));
  }
}

void Monkey::calm_down() {
  for (int button = 0; button < 3; ++button) send(ui::MouseButton{button, false});
  for (int presses = 0; presses < 4 || !ui.editor.dialogs.empty() || ui.editor.tasks.busy(); ++presses) {
    press("Escape");
    ui.settle();
  }
}

}  // namespace sconce::test
