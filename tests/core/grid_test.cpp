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

TEST(GridText, RoundTripsRandomGrids) {
  Dice dice(2);
  for (int round = 0; round < 20; ++round) {
    Grid grid;
    for (int i = 0; i < 10; ++i)
      grid.fill(Rect::spanning(dice.point_in({0, 0, 90, 70}), dice.point_in({0, 0, 90, 70})), dice.between(0, 9));
    std::int64_t budget = 1 << 20;
    GridParser parser(9, budget);
    for (const std::string& row : grid_to_rows(grid)) parser.add_row(row);
    ASSERT_EQ(parser.finish(), grid);
  }
}

TEST(GridText, WritesRunsAndSkipsEmptyRows) {
  Grid grid;
  grid.fill({5, 12, 3, 1}, 2);
  grid.set({8, 12}, 1);
  EXPECT_EQ(grid_to_rows(grid), std::vector<std::string>{"12: 5*0 3*2 1"});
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
