#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/base/grid.hpp"

namespace sconce {

/// A set of cells, as rectangles that may overlap.
using Shape = std::vector<Rect>;
/// Gives the value of any cell of some layer.
using CellReader = std::function<Cell(Point)>;

/// From `from` to `to` with no gap, drawn with a square brush `width` cells wide.
Shape line_shape(Point from, Point to, int width = 1);
Shape outline_shape(Rect rect, int width = 1);

/// The cells on the edges from corner to corner, and those that an odd number of edges enclose.
Shape polygon_shape(std::span<const Point> corners);
/// The cells within `bounds` that are joined to `seed`, edge to edge, by cells of its value.
Shape flood_shape(const CellReader& read, Rect bounds, Point seed);

}  // namespace sconce
