#pragma once

#include "app/editor/editor.hpp"
#include "app/ui/base/input.hpp"

namespace sconce::ui {

/// Turns keys into actions, walking and panning, except while they belong to a text field, a menu or a dialog.
class Keyboard {
 public:
  /// Call after ImGui::NewFrame and before anything is drawn.
  void handle(editor::Editor& editor, const Key& key, bool in_polygon);
  bool space_held() const { return space_held_; }

 private:
  bool space_held_ = false;
};

}  // namespace sconce::ui
