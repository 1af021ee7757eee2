#include "core/modes/modes.hpp"

#include <fmt/format.h>
#include <numeric>
#include "core/modes/stencil/phases.hpp"
#include "core/modes/stencil/settings.hpp"
#include "core/modes/stencil/sight.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using stencil::Sight;

/// A white room of 60x40 tiles, with a player that has no art in cell 30,20.
struct Stencils : WorkshopTest {
  void SetUp() override {
    project.mode = "stencil";
    add_room({60, 40}).actors = {{.id = "player", .position = {480, 320}}};
  }

  /// For each row of the view that has any.
  std::vector<int> visible_cells(const View& view = {}) {
    const Image image = render(view);
    std::vector<int> rows(image.size().height / 16);
    for (const Point cell : Points(image.bounds().cells({16, 16})))
      rows[cell.y] += int{image[cell * Size{16, 16}] == white};
    std::erase(rows, 0);
    return rows;
  }

  int count_at(const std::string& time) {
    const std::vector<int> rows = visible_cells({.assignments = {"stencil.time=" + time}});
    return std::reduce(rows.begin(), rows.end());
  }
};

TEST_F(Stencils, PhasesHaveNoxArchaistsCellCounts) {
  EXPECT_EQ(render().size(), (Size{17 * 16, 11 * 16}));
  for (const auto& [time, count] : {std::pair{"05:29", 9},
                                    {"05:30", 31},
                                    {"5:40", 73},
                                    {"05:59", 131},
                                    {"06:00", 175},
                                    {"06:10", 187},
                                    {"20:29", 187},
                                    {"20:30", 175},
                                    {"20:40", 131},
                                    {"20:50", 73},
                                    {"21:09", 31},
                                    {"21:10", 9}})
    EXPECT_EQ(count_at(time), count) << time;
  EXPECT_THAT(visible_cells({.assignments = {"stencil.time=06:00"}}),
              testing::ElementsAre(13, 15, 17, 17, 17, 17, 17, 17, 17, 15, 13));
  EXPECT_THAT(error_of([&] { count_at("24:00"); }), HasSubstr("give a time from 00:00 to 23:59"));
}

TEST_F(Stencils, ATorchOrALightUncoversThirtySevenCells) {
  EXPECT_THAT(visible_cells({.assignments = {"stencil.torch=3"}}), testing::ElementsAre(3, 5, 7, 7, 7, 5, 3));
  add_light({35 * 16, 20 * 16});
  EXPECT_EQ(count_at("23:00"), 9 + 37);
  EXPECT_EQ(fact({13 * 16, 5 * 16}, "/summary"), R"("visible: \"torch\" uncovers it")");
  room().lights[0].position = {40 * 16, 27 * 16};
  EXPECT_EQ(count_at("23:00"), 9 + 1) << "a light beyond a corner counts too";
}

TEST_F(Stencils, TheClockRunsWithTheTicksAndPastMidnight) {
  room().settings = {{"stencil.speed", 60}, {"stencil.sunrise", "23:55"}};
  EXPECT_EQ(fact({}, "/phase", {.tick = 54}), "\"night\"");
  EXPECT_EQ(fact({}, "/phase", {.tick = 66}), "\"sunrise_2\"");
  EXPECT_EQ(fact({}, "/time", {.tick = 66}), "\"00:06\"");
}

TEST_F(Stencils, ThePlayerWalksByTilesAndTheViewFollows) {
  room().painted["solid"].set({34, 20}, 1);
  const auto column = [&](int tick) {
    return number({8 * 16, 5 * 16}, "/cell/0", {.tick = tick, .input = "10-999:right"});
  };
  EXPECT_THAT((std::array{column(10), column(11), column(18), column(19), column(900)}),
              testing::ElementsAre(30, 31, 31, 32, 33));
}

TEST_F(Stencils, HoveringNamesTheBlockerOrThePhase) {
  room().painted["opaque"].set({32, 20}, 1);
  EXPECT_EQ(fact({0, 0}, "/summary"), "\"dark: the pattern of night (23:00) hides it, and no light reaches it\"");
  for (const std::string sight : {"shadowcast", "nox", "ultima"})
    EXPECT_EQ(fact({15 * 16, 5 * 16}, "/blocker", {.assignments = {"stencil.time=12:00", "stencil.sight=" + sight}}),
              "[32,20]")
        << sight;
}

TEST_F(Stencils, PaintGoesToThePhaseOnTheClockAndSurvivesASmallerView) {
  const auto paint = [&](Point cell) {
    Grid stroke;
    stroke.set(cell, stencil::settings::visible_cell);
    find_mode("stencil")->store_paint(project, scene(), stencil::settings::pattern_layer, stroke);
  };
  room().settings["stencil.time"] = "21:00";
  paint({0, 0});
  EXPECT_EQ(count_at("21:00"), 32);
  EXPECT_EQ(count_at("05:30"), 31);
  project.assets.at(0).edit().settings["stencil.reverse"] = true;
  EXPECT_EQ(count_at("05:30"), 32);

  room().settings["stencil.size"] = Point{9, 9};
  paint({0, 0});
  room().settings.erase("stencil.size");
  EXPECT_EQ(count_at("21:00"), 33);
}

TEST_F(Stencils, ExportsHoldTheArraysAsBytesOrBitsAndCompile) {
  auto files = exported("stencil");
  ASSERT_EQ(files["game.bin"].size(), 9 * 187);
  EXPECT_EQ(files["game.bin"].substr(5 * 17 + 6, 5), std::string("\1\0\0\0\1", 5));
  EXPECT_EQ(exported("stencil-bits")["game.bin"].substr(5 * 3, 3), "\xFE\x3F\x80");

  for (const auto& [name, bytes] : files) write(name, bytes);
  write("only.cfg", "MEMORY { M: start = 0, size = 8192; } SEGMENTS { RODATA: load = M; }");
  for (const char* source : {"ca65 game.s", "cc65 game.c -o c.s && ca65 c.s -o game.o"}) {
    ASSERT_EQ(
        std::system(
            fmt::format("cd '{}' && {} && ld65 -C only.cfg game.o -o built.bin", to_text(folder), source).c_str()),
        0);
    EXPECT_EQ(read_file(folder / "built.bin"), files["game.bin"]);
  }
}

/// The cells that one blocker hides from the middle of a 17x11 view, as offsets from there.
std::vector<Point> behind(Sight sight, Point blocker) {
  constexpr Point middle{8, 5};
  Bitmap<std::uint8_t> opaque({17, 11});
  opaque[middle + blocker] = 1;
  const stencil::Hidden hidden = hidden_cells(sight, opaque, middle);
  std::vector<Point> cells;
  for (const Point p : Points(hidden.size())) {
    if (hidden[p]) cells.push_back(p - middle);
  }
  return cells;
}

TEST(Sight, SingleBlockersHideWhatTheyDoInEachGame) {
  using Cells = std::vector<Point>;
  EXPECT_EQ(behind(Sight::Nox, {0, 3}), (Cells{{-1, 4}, {0, 4}, {1, 4}, {-2, 5}, {-1, 5}, {0, 5}, {1, 5}, {2, 5}}));
  EXPECT_EQ(behind(Sight::Nox, {3, 3}), (Cells{{4, 4}, {5, 5}}));
  EXPECT_EQ(behind(Sight::Nox, {-5, 1}), (Cells{{-6, 2}, {-7, 3}, {-8, 4}}));
  EXPECT_EQ(behind(Sight::Nox, {8, 0}), Cells{});
  EXPECT_EQ(behind(Sight::Ultima, {0, 3}), (Cells{{0, 4}, {0, 5}}));
  EXPECT_EQ(behind(Sight::Ultima, {3, 3}), Cells{});
  EXPECT_EQ(behind(Sight::Ultima, {-5, 1}), Cells{});
  EXPECT_EQ(
      behind(Sight::Shadowcast, {0, 1}),
      (Cells{{0, 2}, {-1, 3}, {0, 3}, {1, 3}, {-1, 4}, {0, 4}, {1, 4}, {-2, 5}, {-1, 5}, {0, 5}, {1, 5}, {2, 5}}));
  EXPECT_EQ(behind(Sight::None, {0, 1}), Cells{});
}

TEST(Sight, ShadowcastingIsSymmetricBetweenFloorCells) {
  Dice dice(61);
  int hidden_pairs = 0;
  for (int round = 0; round < 6; ++round) {
    const auto opaque = drawn<std::uint8_t>({17, 11}, [&](Point) { return dice.between(0, round + 2) == 0; });
    const auto from =
        drawn<stencil::Hidden>(opaque.size(), [&](Point p) { return hidden_cells(Sight::Shadowcast, opaque, p); });
    for (const Point a : Points(opaque.size())) {
      for (const Point b : Points(opaque.size())) {
        if (opaque[a] != 0 || opaque[b] != 0) continue;
        ASSERT_EQ(from[a][b].has_value(), from[b][a].has_value()) << a << " and " << b;
        ASSERT_TRUE(!from[a][b] || opaque[*from[a][b]] != 0);
        hidden_pairs += int{from[a][b].has_value()};
      }
    }
  }
  EXPECT_GT(hidden_pairs, 10'000);
}

}  // namespace
}  // namespace sconce::test
