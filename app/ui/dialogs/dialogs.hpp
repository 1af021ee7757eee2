#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// What one dialog is given while it is drawn.
struct DialogFrame {
  Context& context;
  /// True on its first frame.
  bool opening = false;
  bool closed = false;
  /// The dialog has a use of its own for Enter and Escape just now.
  bool keeps_keys = false;

  /// Closes the dialog, and then does `work`.
  void finish(std::function<void()> work = {}) {
    closed = true;
    if (work) context.later(std::move(work));
  }
  bool pressed(std::string_view key) const {
    return !opening && !keeps_keys && context.input.key().down && context.input.key().name == key;
  }
};

/// Puts the cursor where `count` buttons of `button_width()` end at the right edge.
void start_button_row(int count);
float button_width();

void draw_dialog(DialogFrame& frame, editor::FileDialog& dialog);
void draw_dialog(DialogFrame& frame, editor::CommandDialog& dialog);
void draw_dialog(DialogFrame& frame, editor::ShortcutsDialog& dialog);

/// Confirms a dropped picture's frames and names its animations.
class SheetDialogView {
 public:
  void draw(DialogFrame& frame, editor::SheetDialog& dialog);

 private:
  void draw_picture(editor::SheetDialog& dialog, ImVec2 size);

  Texture texture_;
  Id chosen_;
  Point start_;
  std::vector<Animation> before_drag_;
};

/// Shows the first of the editor's dialogs over everything else.
class Dialogs {
 public:
  void draw(Context& context);

 private:
  const editor::Dialog* shown_ = nullptr;
  SheetDialogView sheet_view_;
};

}  // namespace sconce::ui
