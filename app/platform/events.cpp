#include "app/platform/events.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace sconce::platform {
namespace {

Handlers& handlers_of(GLFWwindow* window) { return *static_cast<Handlers*>(glfwGetWindowUserPointer(window)); }

/// A GLFW key as shortcuts spell it, by the user's keyboard layout. Empty for a key that has no use.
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

void on_key(GLFWwindow* window, int key, int scancode, int action, int /*modifiers*/) {
  // The modifiers passed in are those from before the event, which is wrong for a modifier's own key.
  const auto held = [&](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  handlers_of(window).input(ui::Key{.name = key_name(key, scancode),
                                    .down = action != GLFW_RELEASE,
                                    .repeat = action == GLFW_REPEAT,
                                    .ctrl = held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
                                    .alt = held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT),
                                    .shift = held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)});
}

}  // namespace

void connect_events(GLFWwindow* window, Handlers& handlers) {
  glfwSetWindowUserPointer(window, &handlers);
  glfwSetKeyCallback(window, on_key);
  glfwSetCharCallback(window,
                      [](GLFWwindow* w, unsigned code_point) { handlers_of(w).input(ui::Character{code_point}); });
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    handlers_of(w).input(ui::MouseMove{{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))}});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    const bool dragging = std::ranges::any_of(std::array{0, 1, 2},
                                              [&](int button) { return glfwGetMouseButton(w, button) == GLFW_PRESS; });
    if (entered == GLFW_FALSE && !dragging) handlers_of(w).input(ui::MouseMove{ui::Input::nowhere});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int) {
    handlers_of(w).input(ui::MouseButton{button, action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double across, double along) {
    handlers_of(w).input(ui::Wheel{static_cast<float>(across), static_cast<float>(along)});
  });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    for (int i = 0; i < count; ++i) handlers_of(w).drop(to_path(paths[i]));
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
    if (focused == GLFW_TRUE) handlers_of(w).focus();
  });
  glfwSetWindowCloseCallback(window, [](GLFWwindow* w) {
    glfwSetWindowShouldClose(w, GLFW_FALSE);
    handlers_of(w).close();
  });
}

}  // namespace sconce::platform
