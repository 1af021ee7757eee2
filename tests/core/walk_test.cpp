#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

struct Walk : WorkshopTest {
  void SetUp() override {
    write("tiles.png", Image({32, 16}, white));
    const auto tiles = drawn<Cell>({32, 28}, [](Point p) { return p == Point{6, 2} ? 2 : 1; });
    project = open_input(
        write_map("a.tmx", tiles, {},
                  R"(<tile id="1"><properties><property name="Solid" type="bool" value="true"/></properties></tile>)"),
        cache);
    add_sheet(write("hero.png", Image({32, 32}, white)), {16, 16}).animations = {
        {"down", "", {{0, 0}, {1, 0}}, 4, Direction::Down}, {"right", "", {{0, 1}, {1, 1}}, 4, Direction::Right}};
    add_actor("hero", {32, 32}).animation = "down";
  }
  Scene after(const std::string& script, int tick) { return scene({.tick = tick, .input = script}); }
  Point place(const std::string& script, int tick) { return after(script, tick).poses[0].bounds.origin(); }
};

TEST_F(Walk, AKeyMovesThePlayerOnePixelByTheNextTick) {
  EXPECT_EQ(place("10-29:right,30-39:up", 10), (Point{32, 32}));
  EXPECT_EQ(place("10-29:right,30-39:up", 11), (Point{33, 32}));
  EXPECT_EQ(place("10-29:right,30-39:up", 1'000'000'000), (Point{52, 22}));
  EXPECT_EQ(place("0-4:down+right", 9), (Point{37, 37}));
}

TEST_F(Walk, SolidTilesAndEdgesStopThePlayer) {
  EXPECT_EQ(place("0-999:right", 1000), (Point{96 - 13, 32}));
  EXPECT_EQ(place("0-999999999:left+up", 1'000'000'000), (Point{0, 0}));
  room().painted["solid"].set({6, 2}, 2);
  EXPECT_EQ(place("0-999:right", 1000), (Point{512 - 16, 32}));
}

TEST_F(Walk, TheCameraFollowsFromScreenToScreen) {
  const Shot shot(project, {.input = "0-999:down"}, cache);
  EXPECT_EQ(shot.mode().view(shot.scene(183)), (Rect{0, 0, 256, 224}));
  EXPECT_EQ(shot.mode().view(shot.scene(184)), (Rect{0, 224, 256, 224}));
}

TEST_F(Walk, ThePlayerAnimatesOnlyWhileWalkingAndMirrorsAMissingSide) {
  EXPECT_EQ(after("", 5).poses[0].frame, (Point{0, 0}));
  EXPECT_EQ(after("0-9:right", 5).poses[0].frame, (Point{1, 1}));
  EXPECT_EQ(after("0-9:right", 21).poses[0].frame, (Point{0, 1}));
  EXPECT_TRUE(after("0-9:left", 5).poses[0].flip_x);
}

}  // namespace
}  // namespace sconce::test
