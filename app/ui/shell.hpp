#pragma once

#include "app/ui/canvas/canvas.hpp"
#include "app/ui/canvas/world_view.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/keyboard.hpp"
#include "app/ui/panels/brush_panel.hpp"
#include "app/ui/panels/guide.hpp"
#include "app/ui/panels/preview_panel.hpp"
#include "app/ui/panels/project_panel.hpp"
#include "app/ui/panels/room_inspector.hpp"

namespace sconce::ui {

/// Lays out the window and runs one frame of the editor. It needs an ImGui context, but no display.
class Shell {
 public:
  Shell(editor::Editor& editor, TextureStore& textures) : editor_(editor), textures_(textures) {}

  /// From ImGui::NewFrame to ImGui::Render. `seconds` have passed since the last frame.
  void frame(double seconds);
  /// How long the caller may sleep if no event comes. Empty for as long as it likes.
  std::optional<double> seconds_until_needed() const;
  /// Call after changing the editor between frames.
  void wake() { frames_to_settle_ = 4; }

  Input input;

 private:
  void draw_panels(Context& context);
  void draw_middle(Context& context, ImRect rest);
  void draw_right_panel(Context& context, const ImRect& box);

  editor::Editor& editor_;
  TextureStore& textures_;
  Keyboard keyboard_;
  Canvas canvas_;
  WorldView world_;
  Guide guide_;
  ProjectPanel project_panel_;
  BrushPanel brush_panel_;
  PreviewPanel preview_panel_;
  RoomInspector room_inspector_;
  Dialogs dialogs_;
  const Mode* extras_mode_ = nullptr;
  std::unique_ptr<ModeExtras> extras_;
  float budgets_height_ = 0;
  bool awaits_work_ = false;
  /// ImGui's layout settles a few frames after a change.
  int frames_to_settle_ = 4;
};

}  // namespace sconce::ui
