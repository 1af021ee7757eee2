#pragma once

#include "app/editor/editor.hpp"

namespace sconce::editor {

/// One press, drag and release on the canvas. Its changes are a preview until the document commits them.
struct Gesture {
  /// Called at the press and each time the mouse moves.
  std::function<void(const Pointer&)> drag;
};

/// What the current tool does with a press.
Gesture begin_gesture(Editor& editor, const Pointer& pointer);

}  // namespace sconce::editor
