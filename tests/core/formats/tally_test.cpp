#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

std::vector<Grid::Use> counted_one_by_one(const Grid& grid, Rect area) {
  const Bitmap<Cell> cells = grid.read(area);
  std::vector<Grid::Use> uses(5);
  for (const Point p : Points(area.size())) {
    Grid::Use& use = uses[cells[p]];
    if (use.count++ == 0) use = {cells[p], area.origin() + p, 1};
  }
  std::erase_if(uses, [](const Grid::Use& use) { return use.value == 0; });
  return uses;
}

TEST(GridTally, StaysTrueThroughEditsAndCopies) {
  Dice dice(35);
  const Rect world{-150, -150, 300, 300};
  std::vector<Grid> grids(3);
  for (int turn = 0; turn < 150; ++turn) {
    Grid& edited = grids[dice.between(0, 2)];
    if (dice.coin()) edited = grids[dice.between(0, 2)];
    edited.fill(Rect::spanning(dice.point_in(world), dice.point_in(world)), dice.between(0, 4));
    const Rect area = turn % 4 != 0 ? world : Rect::spanning(dice.point_in(world), dice.point_in(world));
    for (const Grid& grid : grids) ASSERT_EQ(grid.tally(area), counted_one_by_one(grid, area)) << turn;
  }
}

}  // namespace
}  // namespace sconce::test
