#include "core/project/grid_text.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce {
namespace {

/// Empty cells fewer than this lie in chunks that their neighbours need anyway.
constexpr int bridged_gap = 32;

[[noreturn]] void refuse_cells() {
  throw Error(fmt::format("the painted cells are over the limit of {} MB in one project", limits::file_bytes >> 20));
}

/// Calls `visit(x, length, value)` for each run of filled cells in the text after a row's colon.
template <class Visit>
void for_each_written_run(std::string_view runs, Visit visit) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t'; };
  const char* const end = runs.data() + runs.size();
  int x = 0;
  for (const char* at = runs.data(); (at = std::find_if_not(at, end, is_space)) != end;) {
    Cell length = 1;
    Cell value = 0;
    auto read = std::from_chars(at, end, value);
    if (read.ec == std::errc{} && read.ptr != end && *read.ptr == '*') {
      length = value;
      read = std::from_chars(read.ptr + 1, end, value);
    }
    if (read.ec != std::errc{} || length == 0 || (read.ptr != end && !is_space(*read.ptr)))
      throw Error(fmt::format("{} is not a value or COUNT*VALUE", quote({at, std::find_if(at, end, is_space)})));
    if (length > static_cast<Cell>(limits::coordinate - x))
      throw Error(fmt::format("the row is over the limit of {} cells", limits::coordinate));
    if (value != 0) visit(x, static_cast<int>(length), value);
    x += static_cast<int>(length);
    at = read.ptr;
  }
}

}  // namespace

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
  const std::string_view runs = trimmed(line.substr(colon + 1));
  const std::size_t before = stretches_.size();
  for_each_written_run(runs, [&](int x, int length, Cell value) {
    if (value > highest_) throw Error(fmt::format("{} is too high; this layer holds 0 to {}", value, highest_));
    if (stretches_.size() > before && x - stretches_.back().right() < bridged_gap)
      stretches_.back().width = x + length - stretches_.back().x;
    else
      stretches_.push_back({x, *y, length, 1});
    // No two stretches share a row of a chunk, so this many cannot fit.
    if (std::ssize(stretches_) * bridged_gap * std::int64_t{sizeof(Cell)} > budget_) refuse_cells();
  });
  if (stretches_.size() > before) rows_.emplace_back(*y, runs);
}

void GridParser::draw_on_budget() {
  budget_ -= Grid::bytes_to_hold(std::exchange(stretches_, {}));
  if (budget_ < 0) refuse_cells();
}

Grid GridParser::grid() const {
  Grid grid;
  std::vector<Cell> cells;
  for (const auto& [y, runs] : rows_) {
    Point start{0, y};
    cells.clear();
    for_each_written_run(runs, [&](int x, int length, Cell value) {
      if (cells.empty() || x - start.x - std::ssize(cells) >= bridged_gap) {
        if (!cells.empty()) grid.write_row(start, cells);
        cells.clear();
        start.x = x;
      }
      cells.resize(x - start.x);
      for (; length > 0; --length) cells.push_back(value);
    });
    grid.write_row(start, cells);
  }
  return grid;
}

}  // namespace sconce
