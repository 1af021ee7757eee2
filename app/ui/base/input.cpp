#include "app/ui/base/input.hpp"

#include <map>

#include "app/ui/base/imgui_versions.hpp"

namespace sconce::ui {
namespace {

void give_key(const Key& key) {
  static const std::map<std::string, ImGuiKey> text_keys{{"Tab", ImGuiKey_Tab},
                                                         {"Left", ImGuiKey_LeftArrow},
                                                         {"Right", ImGuiKey_RightArrow},
                                                         {"Up", ImGuiKey_UpArrow},
                                                         {"Down", ImGuiKey_DownArrow},
                                                         {"Home", ImGuiKey_Home},
                                                         {"End", ImGuiKey_End},
                                                         {"Delete", ImGuiKey_Delete},
                                                         {"Backspace", ImGuiKey_Backspace},
                                                         {"Enter", ImGuiKey_Enter},
                                                         {"Escape", ImGuiKey_Escape},
                                                         {"A", ImGuiKey_A},
                                                         {"C", ImGuiKey_C},
                                                         {"V", ImGuiKey_V},
                                                         {"X", ImGuiKey_X},
                                                         {"Y", ImGuiKey_Y},
                                                         {"Z", ImGuiKey_Z}};
  set_modifiers(key.ctrl, key.alt, key.shift);
  if (const auto found = text_keys.find(key.name); found != text_keys.end()) set_key(found->second, key.down);
}

}  // namespace

void Input::push(const InputEvent& event) { pending_.push_back(event); }

void Input::feed() {
  ImGuiIO& io = ImGui::GetIO();
  begin_input();
  bool typed = false;
  key_ = {};
  path_.clear();
  for (bool changed = false; !changed && !pending_.empty(); pending_.pop_front()) {
    const InputEvent& event = pending_.front();
    if (const auto* move = std::get_if<MouseMove>(&event)) {
      path_.push_back(mouse_ = move->position);
    } else if (const auto* character = std::get_if<Character>(&event)) {
      io.AddInputCharacter(character->code_point);
      typed = true;
    } else if (!path_.empty() || typed) {
      break;  // The widget under the mouse must be known, and typed text taken, first.
    } else if (const auto* wheel = std::get_if<Wheel>(&event)) {
      io.MouseWheelH += wheel->across;
      io.MouseWheel += wheel->along;
    } else if (const auto* button = std::get_if<MouseButton>(&event)) {
      buttons_ = button->down ? buttons_ | 1U << button->button : buttons_ & ~(1U << button->button);
      changed = true;
    } else {
      key_ = std::get<Key>(event);
      give_key(key_);
      changed = true;
    }
  }
  io.MousePos = {static_cast<float>(mouse_.x), static_cast<float>(mouse_.y)};
  for (int button = 0; button < 3; ++button) io.MouseDown[button] = (buttons_ >> button & 1) != 0;
}

}  // namespace sconce::ui
