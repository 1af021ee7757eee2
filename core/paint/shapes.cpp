#include "core/paint/shapes.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace sconce {

Shape line_shape(Point from, Point to, int width) {
  const Point delta = to - from;
  const int steps = std::max(std::abs(delta.x), std::abs(delta.y));
  const auto along = [&](int distance, int step) {
    if (steps == 0) return 0;
    const auto rounded = static_cast<int>((std::int64_t{2} * std::abs(distance) * step + steps) / (2 * steps));
    return distance < 0 ? -rounded : rounded;
  };
  Shape shape;
  for (int step = 0; step <= steps; ++step) {
    shape.push_back(
        {from.x + along(delta.x, step) - width / 2, from.y + along(delta.y, step) - width / 2, width, width});
  }
  return shape;
}

Shape outline_shape(Rect rect, int width) {
  return {rect & Rect{rect.x, rect.y, rect.width, width}, rect & Rect{rect.x, rect.bottom() - width, rect.width, width},
          rect & Rect{rect.x, rect.y, width, rect.height},
          rect & Rect{rect.right() - width, rect.y, width, rect.height}};
}

Shape polygon_shape(std::span<const Point> corners) {
  Shape shape;
  std::map<int, std::vector<int>> crossings;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point from = corners[i];
    const Point to = corners[(i + 1) % corners.size()];
    std::optional<int> crossed;
    for (const Rect cell : line_shape(from, to)) {
      shape.push_back(cell);
      // An edge crosses each row once, less its lowest, so that two edges meeting at a corner count as one.
      if (cell.y != crossed && cell.y != std::max(from.y, to.y)) crossings[cell.y].push_back(cell.x);
      crossed = cell.y;
    }
  }
  for (auto& [y, places] : crossings) {
    std::ranges::sort(places);
    for (std::size_t i = 0; i + 1 < places.size(); i += 2)
      shape.push_back(Rect::spanning({places[i], y}, {places[i + 1], y}));
  }
  return shape;
}

Shape flood_shape(const CellReader& read, Rect bounds, Point seed) {
  if (!bounds.contains(seed)) return {};
  const Cell value = read(seed);
  Grid reached;
  const auto open = [&](Point p) { return bounds.contains(p) && reached.at(p) == 0 && read(p) == value; };
  Shape shape;
  std::vector<Point> pending{seed};
  while (!pending.empty()) {
    const Point start = pending.back();
    pending.pop_back();
    if (!open(start)) continue;
    int left = start.x;
    int right = start.x;
    while (open({left - 1, start.y})) --left;
    while (open({right + 1, start.y})) ++right;
    shape.push_back(Rect::spanning({left, start.y}, {right, start.y}));
    reached.fill(shape.back(), 1);
    for (const int y : {start.y - 1, start.y + 1}) {
      bool in_run = false;
      for (int x = left; x <= right; ++x) {
        const bool is_open = open({x, y});
        if (is_open && !in_run) pending.push_back({x, y});
        in_run = is_open;
      }
    }
  }
  return shape;
}

}  // namespace sconce
