#pragma once

#include <functional>

#include "core/paint/shapes.hpp"

namespace sconce {

/// Decides a cell's new value from its place and its old value.
using Ink = std::function<Cell(Point, Cell)>;

inline Ink plain_ink(Cell value) {
  return [value](Point, Cell) { return value; };
}

/// Repeats `pattern`, with a copy's top-left cell at `origin`.
inline Ink pattern_ink(Bitmap<Cell> pattern, Point origin) {
  return [pattern = std::move(pattern), origin](Point p, Cell) {
    return pattern[{floor_mod(p.x - origin.x, pattern.size().width), floor_mod(p.y - origin.y, pattern.size().height)}];
  };
}

/// Inks the cells of `shape` that are within `bounds`.
inline void paint(Grid& grid, const Shape& shape, Rect bounds, const Ink& ink) {
  for (const Rect part : shape) {
    const Rect area = part & bounds;
    for (int y = area.y; y < area.bottom(); ++y) {
      const Bitmap<Cell> old = grid.read({area.x, y, area.width, 1});
      Bitmap<Cell> row = old;
      for (int x = 0; x < area.width; ++x) row[{x, 0}] = ink({area.x + x, y}, old[{x, 0}]);
      if (row != old) grid.write_row({area.x, y}, row.values());
    }
  }
}

}  // namespace sconce
