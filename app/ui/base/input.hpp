#pragma once

#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "core/base/geometry.hpp"

namespace sconce::ui {

struct MouseMove {
  /// In display pixels.
  Point position;
};
struct MouseButton {
  /// 0 left, 1 right, 2 middle.
  int button = 0;
  bool down = false;
};
struct Wheel {
  float across = 0;
  float along = 0;
};
struct Key {
  /// As shortcuts spell it: "B", ",", "Enter", "Left".
  std::string name;
  bool down = false;
  bool repeat = false;
  bool ctrl = false;
  bool alt = false;
  bool shift = false;

  /// "Ctrl+Shift+Z"
  std::string shortcut() const {
    return std::string(ctrl ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "") + name;
  }
};
struct Character {
  unsigned code_point = 0;
};
using InputEvent = std::variant<MouseMove, MouseButton, Wheel, Key, Character>;

/// Hands events to ImGui one change at a time, so that a click or a key quicker than a frame is not lost.
class Input {
 public:
  /// Where the mouse is while it is outside the window.
  static constexpr Point nowhere{-1'000'000, -1'000'000};

  void push(const InputEvent& event);
  bool pending() const { return !pending_.empty(); }
  /// Call just before ImGui::NewFrame.
  void feed();

  /// This frame's key event, if any. Its name is empty otherwise.
  const Key& key() const { return key_; }
  /// Every place that the mouse passed through since the last frame.
  const std::vector<Point>& path() const { return path_; }

 private:
  std::deque<InputEvent> pending_;
  Key key_;
  std::vector<Point> path_;
  Point mouse_ = nowhere;
  unsigned buttons_ = 0;
};

}  // namespace sconce::ui
