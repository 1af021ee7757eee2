#include <cmath>

#include "core/base/kernels/pixel_math.hpp"
#include "core/modes/light_shapes.hpp"

namespace sconce::lights {
namespace {

/// Across or down, whichever is more. Distances along rays are measured so.
int square_distance(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

/// Where a ray meets a wall and begins to fade, and where it ends.
struct Stop {
  int fades = -1;
  int ends = 0;
};

/// A light on a wall casts its shadows from the nearest open cell, and from the lowest of equals, as walls face down.
Point place_in_the_open(const Stage& stage, Point light) {
  const Size tile = stage.tiles.tile;
  const Point own = light / tile;
  if (!stage.is_opaque(own)) return light;
  Point best = light;
  int least = std::numeric_limits<int>::max();
  for (const Point cell : Points(Rect{own.x - 2, own.y - 2, 5, 5} & stage.tiles.cells())) {
    const Rect box = Rect::cell(cell, tile);
    const int distance = manhattan(box.clamp(light), light);
    if (distance > least || stage.is_opaque(cell)) continue;
    least = distance;
    best = {cell.x == own.x ? light.x : box.centre().x, cell.y == own.y ? light.y : box.centre().y};
  }
  return best;
}

/// Finds where the opaque cells around a point stop the rays from it.
class Walls {
 public:
  Walls(const Stage& stage, Point origin, int reach)
      : tile_(stage.tiles.tile),
        origin_(origin),
        reach_(reach),
        cells_(Rect::spanning(origin - Point{reach + 1, reach + 1}, origin + Point{reach + 1, reach + 1}).cells(tile_)),
        opaque_(cells_.size()),
        stops_({2 * reach + 1, 4}) {
    for (const Point cell : Points(cells_ & stage.tiles.cells()))
      opaque_[cell - cells_.origin()] = stage.is_opaque(cell) ? 1 : 0;
  }

  /// How far light goes into a wall, so that its face is lit.
  int depth() const { return std::max(tile_.width, tile_.height) * 2; }

  /// How much of the light is left at `offset` from the origin, 0-255.
  int light_left(Point offset) {
    const int distance = square_distance(offset);
    if (distance == 0) return 255;
    // There is a ray to each pixel of the right, left, bottom and top of the square. Each is cast when first needed.
    const bool sideways = std::abs(offset.x) == distance;
    const int side = (sideways ? offset.x : offset.y) < 0 ? -reach_ : reach_;
    const int along = (sideways ? offset.y : offset.x) * reach_ / distance;
    Stop& stop = stops_[{along + reach_, (sideways ? 0 : 2) + (side < 0 ? 1 : 0)}];
    if (stop.fades < 0) stop = cast(sideways ? Point{side, along} : Point{along, side});
    if (distance <= stop.fades) return 255;
    return distance >= stop.ends ? 0 : 255 - 255 * (distance - stop.fades) / depth();
  }

 private:
  Stop cast(Point end) const {
    const auto crossing = [&](int place, int size, int from, int along) {
      return along == 0 ? 1e9 : ((place + (along > 0 ? 1 : 0)) * size - (from + 0.5)) * reach_ / along;
    };
    Point cell = origin_ / tile_;
    int fades = reach_ + 1;
    for (double distance = 0; distance <= reach_ && distance < fades + depth();) {
      const auto whole = static_cast<int>(std::ceil(distance));
      if (opaque_[cell - cells_.origin()] != 0) {
        fades = std::min(fades, whole);
      } else if (fades <= reach_) {
        return {fades, whole};
      }
      const double across = crossing(cell.x, tile_.width, origin_.x, end.x);
      const double down = crossing(cell.y, tile_.height, origin_.y, end.y);
      distance = std::min(across, down);
      cell = cell + (across < down ? Point{end.x > 0 ? 1 : -1, 0} : Point{0, end.y > 0 ? 1 : -1});
    }
    return {fades, fades + depth()};
  }

  Size tile_;
  Point origin_;
  int reach_;
  Rect cells_;
  Bitmap<std::uint8_t> opaque_;
  Bitmap<Stop> stops_;
};

}  // namespace

Glow shadowed(Glow glow, Point position, const Stage& stage) {
  const Point origin = place_in_the_open(stage, position);
  const Rect bounds = Rect::at(position + glow.corner - origin, glow.levels.size());
  Walls walls(stage, origin, std::max({1, square_distance(bounds.origin()), square_distance(bounds.last())}));
  for (const Point p : Points(glow.levels.size())) {
    if (glow.levels[p] == 0) continue;
    int left = walls.light_left(p + bounds.origin());
    if (left == 255) continue;
    // A light on a wall also lights the wall around itself.
    if (const Point from = p + glow.corner; origin != position && square_distance(from) < walls.depth())
      left = std::max(left, 255 - static_cast<int>(255 * std::sqrt(from.x * from.x + from.y * from.y)) / walls.depth());
    glow.levels[p] = static_cast<std::uint8_t>(kernels::scaled(glow.levels[p], left));
    if (!glow.colors.size().empty()) glow.colors[p] = kernels::shaded(glow.colors[p], kernels::grey(left));
  }
  return glow;
}

}  // namespace sconce::lights
