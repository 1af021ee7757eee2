#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <cstdlib>

namespace sconce {

/// Division that rounds down, so that cell -1 is as wide as cell 0. `divisor` is positive.
constexpr int floor_div(int value, int divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }
constexpr int floor_mod(int value, int divisor) { return value - floor_div(value, divisor) * divisor; }
constexpr int ceil_div(int value, int divisor) { return -floor_div(-value, divisor); }

struct Size {
  int width = 0;
  int height = 0;

  constexpr std::int64_t area() const { return std::int64_t{width} * height; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  bool operator==(const Size&) const = default;
};

/// x grows to the right and y downward.
struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  /// The top-left pixel of a cell.
  friend constexpr Point operator*(Point cell, Size size) { return {cell.x * size.width, cell.y * size.height}; }
  /// The cell that holds a pixel.
  friend constexpr Point operator/(Point p, Size size) {
    return {floor_div(p.x, size.width), floor_div(p.y, size.height)};
  }
};

inline int manhattan(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// `right()` and `bottom()` are one past the last column and row.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Rect at(Point origin, Size size) { return {origin.x, origin.y, size.width, size.height}; }
  static constexpr Rect of(Size size) { return at({}, size); }
  static constexpr Rect cell(Point cell, Size size) { return at(cell * size, size); }
  /// The smallest rectangle that holds both points.
  static constexpr Rect spanning(Point a, Point b) {
    const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1};
  }

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point origin() const { return {x, y}; }
  constexpr Point last() const { return {right() - 1, bottom() - 1}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Size size() const { return {width, height}; }
  constexpr bool empty() const { return size().empty(); }
  constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
  constexpr Rect moved(Point by) const { return at(origin() + by, size()); }
  /// The nearest point inside. The rectangle is not empty.
  constexpr Point clamp(Point p) const { return {std::clamp(p.x, x, right() - 1), std::clamp(p.y, y, bottom() - 1)}; }
  /// The cells of `cell_size` that this rectangle of pixels touches.
  constexpr Rect cells(Size cell_size) const {
    return empty() ? Rect{} : spanning(origin() / cell_size, last() / cell_size);
  }
  /// The pixels that this rectangle of cells covers.
  constexpr Rect pixels(Size cell_size) const {
    return at(origin() * cell_size, {width * cell_size.width, height * cell_size.height});
  }

  bool operator==(const Rect&) const = default;
  friend constexpr Rect operator&(Rect a, Rect b) {
    const Point low{std::max(a.x, b.x), std::max(a.y, b.y)};
    const Size size{std::min(a.right(), b.right()) - low.x, std::min(a.bottom(), b.bottom()) - low.y};
    return size.empty() ? Rect{} : at(low, size);
  }
  friend constexpr Rect operator|(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                    {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
  }
};

/// The points of a rectangle in reading order: `for (Point p : Points(rect))`.
class Points {
 public:
  struct Iterator {
    Point point;
    int left;
    int right;

    Point operator*() const { return point; }
    bool operator!=(const Iterator& end) const { return point.y != end.point.y; }
    void operator++() {
      if (++point.x == right) point = {left, point.y + 1};
    }
  };

  explicit Points(Rect rect) : rect_(rect.empty() ? Rect{} : rect) {}
  explicit Points(Size size) : Points(Rect::of(size)) {}
  Iterator begin() const { return {rect_.origin(), rect_.x, rect_.right()}; }
  Iterator end() const { return {{rect_.x, rect_.bottom()}, rect_.x, rect_.right()}; }

 private:
  Rect rect_;
};

}  // namespace sconce
