#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/grid.hpp"

namespace sconce {

/// One line for each row that holds something. "12: 5*0 3*2 1" is row 12: five empty cells, three 2s and a 1.
std::vector<std::string> grid_to_rows(const Grid& grid);

/// Builds a grid from such lines, which must outlive it. They are checked and measured before it takes any memory.
class GridParser {
 public:
  /// `budget` is the bytes of memory that the grids of one file may still take. `draw_on_budget` lessens it.
  GridParser(Cell highest, std::int64_t& budget) : highest_(highest), budget_(budget) {}

  /// Rows come from the top down. These two throw an Error with no place.
  void add_row(std::string_view line);
  void draw_on_budget();

  bool empty() const { return rows_.empty(); }
  Grid grid() const;

 private:
  Cell highest_;
  std::int64_t& budget_;
  int last_row_ = -1;
  /// The number and the runs of each row that holds something.
  std::vector<std::pair<int, std::string_view>> rows_;
  /// The filled stretches of those rows, with short gaps bridged.
  std::vector<Rect> stretches_;
};

}  // namespace sconce
