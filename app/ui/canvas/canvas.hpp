#pragma once

#include "app/editor/gesture.hpp"
#include "app/ui/canvas/canvas_view.hpp"
#include "app/ui/canvas/pane.hpp"
#include "app/ui/modes/mode_extras.hpp"

namespace sconce::ui {

/// The one canvas: it shows the open room or sheet, pans and zooms, and hands the mouse to the current tool.
class Canvas {
 public:
  void draw(Context& context, ModeExtras& extras);
  /// Call before drawing. Drops a gesture that has ended, or whose preview has been committed or cancelled.
  void settle(editor::Document& document);
  /// Between the clicks of a polygon.
  bool awaits_click() const { return gesture_ && gesture_->press; }

 private:
  /// Where the six modes go, or else the one picture.
  static std::vector<ImRect> lay_out(const Context& context, Rect art);
  void navigate(Context& context, Rect art, const ImRect& box);
  void use_tool(Context& context, ModeExtras& extras, const CanvasView& view);
  void draw_all_modes(Context& context, const Scene& scene, Rect art, std::span<const ImRect> boxes);
  /// Returns the mode that is under the mouse.
  const Mode& draw_comparison(Context& context, const Scene& scene, Rect art, const CanvasView& view);

  std::optional<editor::Gesture> gesture_;
  bool opposite_ = false;
  bool panning_ = false;
  bool hovered_ = false;
  float wheel_ = 0;
  /// The mode's screen on the last frame, to follow the player from one to the next.
  Rect screen_;
  /// The view as it was last fitted, and whether that was for all modes at once.
  editor::Viewport fitted_;
  bool fitted_all_ = false;
  /// The picture that the mouse is in, or was pressed in.
  std::size_t active_ = 0;
  /// From 0 to 1 across the canvas.
  float divider_ = 0.5F;
  bool dividing_ = false;
  /// The first is also the lone picture, and the second what it is compared with.
  std::array<Pane, 6> panes_;
};

}  // namespace sconce::ui
