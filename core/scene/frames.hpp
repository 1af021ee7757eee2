#pragma once

#include <memory>
#include <optional>

#include "core/color/picture.hpp"
#include "core/project/project.hpp"

namespace sconce {

/// A loaded picture cut into frames or tiles, which are named by column and row.
struct Frames {
  std::shared_ptr<const Picture> picture;
  /// Its size is never empty.
  FrameGrid grid;
  Size count;

  Frames() = default;
  Frames(std::shared_ptr<const Picture> art, FrameGrid cut) : picture(std::move(art)), grid(cut) {
    if (grid.size.empty()) grid = {.size = picture->layout ? picture->layout->frame : picture->size()};
    count = {std::max(0, picture->size().width - grid.margin + grid.spacing) / pitch().width,
             std::max(0, picture->size().height - grid.margin + grid.spacing) / pitch().height};
  }

  Size pitch() const { return {grid.size.width + grid.spacing, grid.size.height + grid.spacing}; }
  /// Whether these are the file's own frames, as an Aseprite file has them.
  bool follow_layout() const { return picture && picture->layout && grid == FrameGrid{picture->layout->frame}; }
  /// How many there are. A file's own frames may not fill the last row.
  std::int64_t total() const { return follow_layout() ? std::ssize(picture->layout->milliseconds) : count.area(); }
  bool has(Point frame) const {
    return Rect::of(count).contains(frame) && (frame.y + 1 < count.height || number_of(frame) < total());
  }
  /// In the picture's pixels.
  Rect bounds(Point frame) const { return Rect::at(frame * pitch() + Point{grid.margin, grid.margin}, grid.size); }
  /// The frame that holds a pixel of the picture, or the gutter after it. It may be outside `count`.
  Point frame_at(Point pixel) const { return (pixel - Point{grid.margin, grid.margin}) / pitch(); }
  /// Frames are numbered in reading order, from 0. There is at least one column.
  Point numbered(int number) const { return {number % count.width, number / count.width}; }
  int number_of(Point frame) const { return frame.y * count.width + frame.x; }

  bool operator==(const Frames&) const = default;
};

/// The point of a frame's art that shows at `shown`, both measured from its top-left corner.
constexpr Point unflipped(Point shown, Size size, bool flip_x, bool flip_y) {
  return {flip_x ? size.width - 1 - shown.x : shown.x, flip_y ? size.height - 1 - shown.y : shown.y};
}

}  // namespace sconce
