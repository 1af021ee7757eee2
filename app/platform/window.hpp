#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/editor/preferences.hpp"
#include "app/platform/events.hpp"

namespace sconce::platform {

/// The GLFW window, its OpenGL context and ImGui's backends.
class Window {
 public:
  /// Throws an Error where there is no display or no OpenGL 3.3.
  explicit Window(const editor::Preferences& preferences);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Sleeps until an event comes or the time is up, and calls the handlers.
  void wait(std::optional<double> seconds);
  /// Calls `draw`, which runs one ImGui frame, and shows the result.
  void present(const std::function<void()>& draw);
  void set_title(const std::string& title);
  void remember_size(editor::Preferences& preferences) const;
  /// Ends a `wait`, from any thread.
  static void wake();

  Handlers handlers;

 private:
  GLFWwindow* window_ = nullptr;
  std::string title_;
  /// That of the monitor which the window is on.
  float scale_ = 1;
};

}  // namespace sconce::platform
