#include "core/modes/stencil/pattern.hpp"

#include "core/base/text.hpp"

namespace sconce::stencil {
namespace {

Pattern visible_where(Size size, const std::function<bool(Point)>& holds) {
  Pattern pattern(size);
  const Point middle = pattern.bounds().centre();
  for (const Point p : Points(size))
    pattern[p] = holds({std::abs(p.x - middle.x), std::abs(p.y - middle.y)}) ? visible : dark;
  return pattern;
}

}  // namespace

std::optional<Pattern> parse_pattern(std::string_view text) {
  std::vector<std::string_view> rows = split(text, '\n');
  std::erase(rows, "");
  if (rows.empty()) return Pattern{};
  if (rows.size() > largest_side || rows[0].size() > largest_side) return std::nullopt;
  Pattern pattern({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for (int y = 0; y < pattern.size().height; ++y) {
    if (rows[y].size() != rows[0].size() || rows[y].find_first_not_of(".#") != std::string_view::npos)
      return std::nullopt;
    std::ranges::transform(rows[y], pattern.row(y), [](char c) { return c == '#' ? dark : visible; });
  }
  return pattern;
}

std::string pattern_text(const Pattern& pattern) {
  std::string text;
  for (const Point p : Points(pattern.size())) {
    if (p.x == 0 && p.y > 0) text += '\n';
    text += pattern[p] == dark ? '#' : '.';
  }
  return text;
}

Pattern recentred(const Pattern& pattern, Size size) {
  Pattern result(size, dark);
  const Point shift = result.bounds().centre() - pattern.bounds().centre();
  for (const Point p : Points(pattern.bounds().moved(shift) & result.bounds())) result[p] = pattern[p - shift];
  return result;
}

Pattern generated(Size size, Outline outline, Point radius) {
  return visible_where(size, [&](Point away) {
    // Measured to the far side of the last cell, so that the tips are not single cells.
    const double x = away.x / (radius.x + 0.3);
    const double y = away.y / (radius.y + 0.3);
    if (outline == Outline::Box) return std::max(x, y) <= 1;
    return (outline == Outline::Round ? x * x + y * y : x + y) <= 1;
  });
}

Pattern standard_pattern(Size size, int number) {
  // On the 17x11 view: half of each box, and how far its corners are cut.
  constexpr std::array<Point, 5> halves{{{1, 1}, {3, 2}, {5, 3}, {7, 4}, {8, 5}}};
  constexpr std::array corners{0, 1, 1, 1, 2};
  const auto stretched = [](int half, int length, int usual) {
    return std::max(1, (half * (length / 2) + usual / 2) / usual);
  };
  const Point half =
      number == 0 ? halves[0]
                  : Point{stretched(halves[number].x, size.width, 8), stretched(halves[number].y, size.height, 5)};
  return visible_where(size, [&](Point away) {
    const Point inside = half - away;
    return inside.x >= 0 && inside.y >= 0 && inside.x + inside.y >= corners[number];
  });
}

}  // namespace sconce::stencil
