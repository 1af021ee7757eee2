#pragma once

#include "app/editor/viewport.hpp"
#include "app/ui/base/widgets.hpp"

namespace sconce::ui {

/// Where art is on the display, for drawing over it.
struct CanvasView {
  editor::Viewport viewport;
  ImVec2 corner;

  float zoom() const { return static_cast<float>(viewport.zoom()); }
  ImVec2 at(Point pixel) const { return corner + to_vec(viewport.to_canvas(pixel)); }
  ImRect box(Rect pixels) const { return {at(pixels.origin()), at({pixels.right(), pixels.bottom()})}; }
  Point pixel_at(ImVec2 place) const { return viewport.to_art(to_point(place - corner)); }

  /// With a dark edge, so that it shows on any art.
  void outline(Rect pixels, ImU32 tint) const;
  /// A closed line through the middle of each.
  void polygon(std::span<const Rect> corners) const;
  /// Lines between the cells of `area`, where they are large enough to tell apart.
  void grid(Rect area, Size cell, ImU32 tint) const;
  /// The chequer that stands for transparency.
  void backdrop(Rect pixels) const;
  void frame_outlines(const Frames& frames) const;
  /// Outlines an animation's frames and numbers them in order.
  void animation_path(const Frames& frames, const std::vector<Point>& run, ImU32 tint) const;
};

/// The handle of the light in hand.
void draw_light(ImVec2 centre, bool on);

}  // namespace sconce::ui
