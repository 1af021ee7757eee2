#pragma once

#include "app/editor/gesture.hpp"
#include "app/ui/canvas/canvas_view.hpp"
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
  /// All that the picture depends on.
  struct Shown {
    std::shared_ptr<const Stage> stage;
    const Mode* mode = nullptr;
    const LayerSpec* layer = nullptr;
    Rect area;
    int tick = 0;
    std::optional<Walker> walker;
    std::optional<Problem> marked;
    std::string_view show;

    bool operator==(const Shown&) const = default;
  };

  void navigate(Context& context, Rect art);
  void use_tool(Context& context, ModeExtras& extras, const CanvasView& view);
  void draw_art(Context& context, const Scene& scene, Rect art, const CanvasView& view);

  std::optional<editor::Gesture> gesture_;
  bool opposite_ = false;
  bool panning_ = false;
  bool hovered_ = false;
  float wheel_ = 0;
  /// The mode's screen on the last frame, to follow the player from one to the next.
  Rect screen_;
  Shown shown_;
  Image image_;
  Texture texture_;
};

}  // namespace sconce::ui
