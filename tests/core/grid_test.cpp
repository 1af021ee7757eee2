#include "core/paint/ink.hpp"
#include "core/project/grid_text.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

TEST(Grid, AgreesWithADenseModelAndNeverChangesACopy) {
  Dice dice(1);
  const Rect world{-40, -40, 140, 120};
  Bitmap<Cell> model(world.size());
  Grid grid;
  for (int step = 0; step < 60; ++step) {
    const Grid copy = grid;
    const Bitmap<Cell> before = model;
    const Rect area = Rect::spanning(dice.point_in(world), dice.point_in(world));
    const Cell value = dice.between(0, 3);
    grid.fill(area, value);
    for (const Point p : Points(area)) model[p - world.origin()] = value;
    ASSERT_EQ(grid.read(world), model);
    ASSERT_EQ(copy.read(world), before);
  }
  grid.fill(world, 0);
  EXPECT_EQ(grid, Grid{});
}

TEST(Grid, AnEditHoldsOnlyTheChunkItTouches) {
  Grid large;
  large.fill({0, 0, 1024, 1024}, 1);
  Grid edited = large;
  edited.set({500, 500}, 2);
  EXPECT_LT(edited.bytes_apart_from(large), large.bytes_apart_from({}) / 40);
}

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

TEST(GridText, RoundTripsRandomGrids) {
  Dice dice(2);
  for (int round = 0; round < 20; ++round) {
    Grid grid;
    for (int i = 0; i < 10; ++i)
      grid.fill(Rect::spanning(dice.point_in({0, 0, 90, 70}), dice.point_in({0, 0, 90, 70})), dice.between(0, 9));
    std::int64_t budget = 1 << 20;
    GridParser parser(9, budget);
    const std::vector<std::string> rows = grid_to_rows(grid);
    for (const std::string& row : rows) parser.add_row(row);
    ASSERT_EQ(parser.grid(), grid);
  }
}

TEST(GridText, WritesRunsAndSkipsEmptyRows) {
  Grid grid;
  grid.fill({5, 12, 3, 1}, 2);
  grid.set({8, 12}, 1);
  EXPECT_EQ(grid_to_rows(grid), std::vector<std::string>{"12: 5*0 3*2 1"});
}

TEST(GridText, MeasuresWhatAGridWillTakeBeforeMakingIt) {
  const auto cost_of = [](const std::vector<std::string>& rows) {
    std::int64_t budget = 1 << 20;
    GridParser parser(1, budget);
    for (const std::string& row : rows) parser.add_row(row);
    parser.draw_on_budget();
    return (1 << 20) - budget;
  };
  const std::int64_t chunk = cost_of({"0: 1"});
  EXPECT_GE(chunk, 32 * 32 * sizeof(Cell));
  EXPECT_EQ(cost_of({"0: 32*1", "31: 1 30*0 1"}), chunk);
  EXPECT_EQ(cost_of({"0: 1 9000*0 1", "32: 1"}), 3 * chunk);
  EXPECT_THAT(error_of([&] { cost_of({"0: 9000*1"}); }), HasSubstr("over the limit"));
}

TEST(Shapes, ALineReachesBothEndsWithoutGaps) {
  Dice dice(3);
  for (int round = 0; round < 200; ++round) {
    const Point from = dice.point_in({-30, -30, 60, 60});
    const Point to = dice.point_in({-30, -30, 60, 60});
    const Shape line = line_shape(from, to);
    ASSERT_EQ(line.front().origin(), from);
    ASSERT_EQ(line.back().origin(), to);
    for (std::size_t i = 1; i < line.size(); ++i)
      ASSERT_EQ(std::max(std::abs(line[i].x - line[i - 1].x), std::abs(line[i].y - line[i - 1].y)), 1);
  }
}

TEST(Shapes, AFloodStopsAtADiagonalWall) {
  const Rect bounds{0, 0, 10, 10};
  Grid grid;
  paint(grid, line_shape({0, 9}, {9, 0}), bounds, plain_ink(1));
  const Grid walls = grid;
  paint(grid, flood_shape([&](Point p) { return walls.at(p); }, bounds, {0, 0}), bounds, plain_ink(2));
  for (const Point p : Points(bounds)) EXPECT_EQ(grid.at(p), p.x + p.y < 9 ? 2 : Cell{p.x + p.y == 9}) << p;
}

}  // namespace
}  // namespace sconce::test
