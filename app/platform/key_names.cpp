#include "app/platform/key_names.hpp"

#include <GLFW/glfw3.h>

#include <map>

namespace sconce::platform {

std::string key_name(int key, int scancode) {
  static const std::map<int, std::string> named{
      {GLFW_KEY_SPACE, "Space"},   {GLFW_KEY_ENTER, "Enter"}, {GLFW_KEY_KP_ENTER, "Enter"},
      {GLFW_KEY_ESCAPE, "Escape"}, {GLFW_KEY_TAB, "Tab"},     {GLFW_KEY_BACKSPACE, "Backspace"},
      {GLFW_KEY_DELETE, "Delete"}, {GLFW_KEY_HOME, "Home"},   {GLFW_KEY_END, "End"},
      {GLFW_KEY_LEFT, "Left"},     {GLFW_KEY_RIGHT, "Right"}, {GLFW_KEY_UP, "Up"},
      {GLFW_KEY_DOWN, "Down"}};
  if (const auto found = named.find(key); found != named.end()) return found->second;
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return std::string("F").append(std::to_string(key - GLFW_KEY_F1 + 1));
  // Digits go by position, since some layouts need Shift for them. So do letters, where the layout is not Latin.
  const char* printed = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(key, scancode);
  int character = printed != nullptr && printed[0] > 0 && printed[1] == 0 ? printed[0] : key;
  if (character >= 'a' && character <= 'z') character += 'A' - 'a';
  return character > ' ' && character < 127 ? std::string(1, static_cast<char>(character)) : std::string();
}

}  // namespace sconce::platform
