#pragma once

#include <functional>

#include "app/ui/base/input.hpp"
#include "core/base/files.hpp"

struct GLFWwindow;

namespace sconce::platform {

/// What to do when something happens to the window. They are called from C, so they must not throw.
struct Handlers {
  std::function<void(const ui::InputEvent&)> input = [](const ui::InputEvent&) {};
  std::function<void(const Path&)> drop = [](const Path&) {};
  std::function<void()> focus = [] {};
  std::function<void()> close = [] {};
};

/// Turns GLFW's callbacks into calls of `handlers`, which must outlive the window.
void connect_events(GLFWwindow* window, Handlers& handlers);

}  // namespace sconce::platform
