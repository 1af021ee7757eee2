#include "core/project/grid_text.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce {

std::vector<std::string> grid_to_rows(const Grid& grid) {
  std::vector<std::string> rows;
  Point next{0, -1};
  const auto append = [&](int length, Cell value) {
    if (length == 1) fmt::format_to(std::back_inserter(rows.back()), " {}", value);
    if (length > 1) fmt::format_to(std::back_inserter(rows.back()), " {}*{}", length, value);
  };
  grid.for_each_run([&](Point start, int length, Cell value) {
    if (start.y != next.y) {
      rows.push_back(fmt::format("{}:", start.y));
      next = {0, start.y};
    }
    append(start.x - next.x, 0);
    append(length, value);
    next.x = start.x + length;
  });
  return rows;
}

void GridParser::add_row(std::string_view line) {
  const std::size_t colon = line.find(':');
  const auto y = parse_number<int>(line.substr(0, colon));
  if (colon == std::string_view::npos || !y || *y < 0 || *y >= limits::coordinate) {
    throw Error("a row starts with its number and a colon, as in \"12: 5*0 3*2 1\"");
  }
  if (*y <= last_row_)
    throw Error(fmt::format("row {} comes after row {}; list each row once, from the top", *y, last_row_));
  last_row_ = *y;
  int x = 0;
  for (const std::string_view run : split(line.substr(colon + 1), ' ')) {
    if (run.empty()) continue;
    const std::size_t star = run.find('*');
    const auto length = star == std::string_view::npos ? 1 : parse_number<int>(run.substr(0, star));
    const auto value = parse_number<Cell>(run.substr(star + 1));
    if (!length || *length < 1 || !value) throw Error(fmt::format("{} is not a value or COUNT*VALUE", quote(run)));
    if (*value > highest_) throw Error(fmt::format("{} is too high; this layer holds 0 to {}", *value, highest_));
    if (*length > limits::coordinate - x)
      throw Error(fmt::format("the row is over the limit of {} cells", limits::coordinate));
    if (*value != 0) runs_.emplace_back(Rect{x, *y, *length, 1}, *value);
    x += *length;
  }
}

Grid GridParser::finish() {
  std::vector<Rect> areas(runs_.size());
  std::ranges::transform(runs_, areas.begin(), [](const auto& run) { return run.first; });
  budget_ -= Grid::bytes_to_hold(areas);
  if (budget_ < 0)
    throw Error(fmt::format("the painted cells are over the limit of {} MB in one project", limits::file_bytes >> 20));
  Grid grid;
  for (const auto& [area, value] : runs_) grid.fill(area, value);
  return grid;
}

}  // namespace sconce
