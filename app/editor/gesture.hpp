#pragma once

#include "app/editor/editor.hpp"

namespace sconce::editor {

/// One press, drag and release on the canvas. Its changes are a preview until the document commits them.
struct Gesture {
  /// Called at the press and each time the mouse moves.
  std::function<void(const Pointer&)> drag;
  /// Set where the gesture outlasts the button, and follows the mouse until it is committed or cancelled.
  /// It takes each further press, and says whether the gesture goes on.
  std::function<bool(const Pointer&)> press;
  /// Set for a polygon: the pixels of each corner's cell.
  std::function<std::vector<Rect>()> corners;
};

/// What the current tool does with a press.
Gesture begin_gesture(Editor& editor, const Pointer& pointer);

}  // namespace sconce::editor
