#include "core/modes/stencil/sight.hpp"

namespace sconce::stencil {
namespace {

using Blockers = Bitmap<std::uint8_t>;

int sign(int value) { return int{value > 0} - int{value < 0}; }

/// Symmetric shadowcasting, as Albert Ford describes it: rows outward through each quarter, between two exact slopes.
class ShadowCaster {
 public:
  ShadowCaster(const Blockers& opaque, Point viewer)
      : opaque_(opaque), viewer_(viewer), hidden_(opaque.size(), viewer) {}

  Hidden run() {
    hidden_[viewer_].reset();
    for (const Point outward : {Point{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
      outward_ = outward;
      scan(1, {-1, 1}, {1, 1});
    }
    std::vector<Point> seen_walls;
    for (const Point p : Points(hidden_.size())) {
      if (!hidden_[p] && opaque_[p] != 0 && p != viewer_) seen_walls.push_back(p - viewer_);
    }
    for (const Point p : Points(hidden_.size())) {
      if (hidden_[p]) hidden_[p] = viewer_ + nearest_the_line(seen_walls, p - viewer_);
    }
    return std::move(hidden_);
  }

 private:
  struct Slope {
    int across;
    int out;
  };

  /// Of the walls that are nearer than the target and on its side.
  static Point nearest_the_line(const std::vector<Point>& walls, Point target) {
    const auto dot = [](Point a, Point b) { return a.x * b.x + a.y * b.y; };
    return std::ranges::min(walls, {}, [&](Point wall) {
      return std::tuple{dot(wall, target) <= 0 || dot(wall, wall) >= dot(target, target),
                        std::abs(wall.x * target.y - wall.y * target.x), dot(wall, wall)};
    });
  }

  void scan(int depth, Slope from, Slope to) {
    const Point middle = viewer_ + outward_ * Size{depth, depth};
    if (!opaque_.bounds().contains(middle)) return;
    // A cell is met where the row's span reaches past the middle of its near or far edge.
    const int first = floor_div(2 * depth * from.across + from.out, 2 * from.out);
    const int last = ceil_div(2 * depth * to.across - to.out, 2 * to.out);
    std::optional<bool> last_was_wall;
    for (int column = first; column <= last; ++column) {
      const Point cell = middle + Point{std::abs(outward_.y), std::abs(outward_.x)} * Size{column, column};
      const bool inside = opaque_.bounds().contains(cell);
      const bool is_wall = inside && opaque_[cell] != 0;
      const bool centre_is_seen = column * from.out >= depth * from.across && column * to.out <= depth * to.across;
      if (inside && (is_wall || centre_is_seen)) hidden_[cell].reset();
      const Slope edge{2 * column - 1, 2 * depth};
      if (last_was_wall == true && !is_wall) from = edge;
      if (last_was_wall == false && is_wall) scan(depth + 1, from, edge);
      last_was_wall = is_wall;
    }
    if (last_was_wall == false) scan(depth + 1, from, to);
  }

  const Blockers& opaque_;
  Point viewer_;
  Point outward_;
  Hidden hidden_;
};

/// A blocker in the viewer's row or column darkens a wedge, and any other a diagonal. Edge cells cast nothing.
Hidden nox_sight(const Blockers& opaque, Point viewer) {
  Hidden hidden(opaque.size());
  for (const Point blocker : Points(Rect{1, 1, opaque.size().width - 2, opaque.size().height - 2})) {
    if (opaque[blocker] == 0 || blocker == viewer) continue;
    const Point step{sign(blocker.x - viewer.x), sign(blocker.y - viewer.y)};
    Point spread;
    for (Point behind = blocker + step; opaque.bounds().contains(behind); behind = behind + step) {
      spread = spread + Point{int{step.x == 0}, int{step.y == 0}};
      for (const Point p : Points(Rect::spanning(behind - spread, behind + spread) & opaque.bounds())) {
        if (!hidden[p] || manhattan(blocker, viewer) < manhattan(*hidden[p], viewer)) hidden[p] = blocker;
      }
    }
  }
  return hidden;
}

/// Sight spreads outward: a cell is seen if any neighbour on the viewer's side is seen and clear.
Hidden ultima_sight(const Blockers& opaque, Point viewer) {
  Hidden hidden(opaque.size());
  for (const Point outward : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
    for (Point row = viewer; opaque.bounds().contains(row); row.y += outward.y) {
      for (Point p = row; opaque.bounds().contains(p); p.x += outward.x) {
        const Point step{sign(p.x - viewer.x), sign(p.y - viewer.y)};
        const auto blocker_at = [&](Point inner) {
          return hidden[inner] || inner == viewer || opaque[inner] == 0 ? hidden[inner] : inner;
        };
        const bool all_block = p != viewer && blocker_at(p - step) &&
                               (step.x == 0 || blocker_at({p.x - step.x, p.y})) &&
                               (step.y == 0 || blocker_at({p.x, p.y - step.y}));
        if (all_block) hidden[p] = blocker_at(p - step);
      }
    }
  }
  return hidden;
}

}  // namespace

Hidden hidden_cells(Sight sight, const Bitmap<std::uint8_t>& opaque, Point viewer) {
  if (sight == Sight::Shadowcast) return ShadowCaster(opaque, viewer).run();
  if (sight == Sight::Nox) return nox_sight(opaque, viewer);
  return sight == Sight::Ultima ? ultima_sight(opaque, viewer) : Hidden(opaque.size());
}

}  // namespace sconce::stencil
