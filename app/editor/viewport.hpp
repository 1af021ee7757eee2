#pragma once

#include "core/base/geometry.hpp"

namespace sconce::editor {

/// Maps art pixels to the display pixels of a canvas. Zoom and offset are whole numbers, so pixels stay square and
/// even.
class Viewport {
 public:
  static constexpr int most_zoom = 64;

  int zoom() const { return zoom_; }
  Size size() const { return size_; }
  /// Keeps the middle of the view in the middle.
  void resize(Size size);

  Point to_canvas(Point pixel) const { return offset_ + pixel * Size{zoom_, zoom_}; }
  Point to_art(Point canvas) const { return (canvas - offset_) / Size{zoom_, zoom_}; }
  Rect visible() const { return Rect::spanning(to_art({}), to_art({size_.width - 1, size_.height - 1})); }

  void pan(Point by) { offset_ = offset_ + by; }
  /// Moves `steps` along the zoom levels, keeping the art under `canvas` in place.
  void zoom_at(Point canvas, int steps);
  /// The largest zoom at which all of `area` shows, or 0 where none does.
  int fitting_zoom(Rect area) const;
  void fit(Rect area);
  /// For a picture that something else lays out: a canvas of `size` with the art's corner at `offset`.
  static Viewport fixed(Size size, int zoom, Point offset = {});
  void centre_on(Rect area);
  /// Pans only if part of `area` is out of sight.
  void reveal(Rect area);
  /// Pans so that some of `art` stays in sight.
  void keep_near(Rect art);

  bool operator==(const Viewport&) const = default;

 private:
  Size size_;
  Point offset_;
  int zoom_ = 1;
};

}  // namespace sconce::editor
