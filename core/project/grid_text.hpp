#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/grid.hpp"

namespace sconce {

/// One line for each row that holds something. "12: 5*0 3*2 1" is row 12: five empty cells, three 2s and a 1.
std::vector<std::string> grid_to_rows(const Grid& grid);

/// Builds a grid from such lines.
class GridParser {
 public:
  /// `budget` is the bytes of memory that the grids of one file may still take. `finish` draws on it first.
  GridParser(Cell highest, std::int64_t& budget) : highest_(highest), budget_(budget) {}

  /// Rows come from the top down. Throws an Error with no place.
  void add_row(std::string_view line);
  Grid finish();

 private:
  Cell highest_;
  std::int64_t& budget_;
  int last_row_ = -1;
  std::vector<std::pair<Rect, Cell>> runs_;
};

}  // namespace sconce
