#include "core/base/text.hpp"

#include <fmt/format.h>
#include "tests/core/md/console.hpp"

namespace sconce::test {
namespace {

using MdPixels = Console;
using Row = std::map<std::string, std::string>;

/// The tables hold what Nuked-MD, BlastEm, Genesis Plus GX, Mednafen and MAME all showed.
std::vector<Row> table(const char* name) {
  const std::string text = read_file(source_file("tests/core/md") / name);
  const auto lines = split(trimmed(text), '\n');
  const auto columns = split(lines[0], ',');
  std::vector<Row> rows(lines.size() - 1);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto values = split(lines[i + 1], ',');
    for (std::size_t column = 0; column < columns.size(); ++column)
      rows[i][std::string(columns[column])] = values[column];
  }
  return rows;
}

struct MdTables : Console {
  static constexpr int a_index = 18;
  static constexpr int b_index = 3;
  static constexpr int backdrop_index = 33;

  /// Each row gets a cell of its own, with too few sprites on a line for any to be dropped.
  static Point cell_for(std::size_t slot) { return {static_cast<int>(slot % 8), static_cast<int>(slot / 8)}; }
  static constexpr std::size_t rows_at_once = 40;

  void set_planes(Point cell, Row& row) {
    room().settings["md.backdrop"] = backdrop_index;
    put(md::PlaneA, Rect::at(cell, {1, 1}), row["a_pixel"] == "opaque" ? a_index : 0, row["a_priority"] == "high");
    put(md::PlaneB, Rect::at(cell, {1, 1}), row["b_pixel"] == "opaque" ? b_index : 0, row["b_priority"] == "high");
  }

  static Rgba expected(const std::string& source, const std::string& intensity, std::map<std::string, int> indices) {
    indices.insert({{"A", a_index}, {"B", b_index}, {"backdrop", backdrop_index}});
    return shown(indices.at(source),
                 static_cast<int>(std::ranges::find(md::intensity_names, intensity) - md::intensity_names.begin()));
  }
};

TEST_F(MdTables, EveryRowWithOneSpriteHoldsWithShadowOnAndOff) {
  const std::map<std::string, int> indices{{"none", 0},      {"transparent", 48}, {"ordinary", 5},  {"pal0_c14", 14},
                                           {"pal1_c14", 30}, {"pal2_c14", 46},    {"pal3_c14", 62}, {"pal3_c15", 63}};
  std::vector<Row> rows = table("one_sprite.csv");
  ASSERT_EQ(rows.size(), 240);
  for (Row& row : rows) {
    room().actors.clear();
    set_planes({}, row);
    const int index = indices.at(row["sprite_pixel"]);
    if (index != 0) sprite(index, {}, row["sprite_priority"] == "high");
    const std::string trace = testing::PrintToString(row);
    ASSERT_EQ(pixel({3, 3}), expected(row["shown"], row["intensity"], {{"sprite", index}})) << trace;
    ASSERT_EQ(fact({3, 3}, "/shown"), quote(lowercase(row["shown"]))) << trace;
    ASSERT_EQ(fact({3, 3}, "/intensity"), quote(row["intensity"])) << trace;
    ASSERT_EQ(pixel({3, 3}, {.assignments = {"md.shadow=off"}}),
              expected(row["shown_with_sh_off"], "normal", {{"sprite", index}}))
        << trace;
  }
}

TEST_F(MdTables, EveryRowWithTwoSpritesHolds) {
  std::vector<Row> rows = table("two_sprites.csv");
  ASSERT_EQ(rows.size(), 4096);
  const auto index = [](Row& row, const std::string& which) {
    return std::stoi(row[which + "_palette"]) * 16 + std::stoi(row[which + "_colour"]);
  };
  for (std::size_t first = 0; first < rows.size(); first += rows_at_once) {
    const std::span batch = std::span(rows).subspan(first, std::min(rows_at_once, rows.size() - first));
    room().actors.clear();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      set_planes(cell_for(i), batch[i]);
      for (const std::string which : {"back", "front"})
        sprite(index(batch[i], which), cell_for(i) * md::cell_size, batch[i][which + "_priority"] == "high");
    }
    const Image image = render();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      Row& row = batch[i];
      ASSERT_EQ(image[cell_for(i) * md::cell_size],
                expected(row["shown"], row["intensity"],
                         {{"front_sprite", index(row, "front")}, {"back_sprite", index(row, "back")}}))
          << testing::PrintToString(row);
    }
  }
}

TEST(MdLevels, AreTheMeasuredRamp) {
  EXPECT_EQ(md::ramp_of(md::Shadow), (Ramp{0, 29, 52, 70, 87, 101, 116, 130}));
  EXPECT_EQ(md::ramp_of(md::Normal), (Ramp{0, 52, 87, 116, 144, 172, 206, 255}));
  EXPECT_EQ(md::ramp_of(md::Highlight), (Ramp{130, 144, 158, 172, 187, 206, 228, 255}));
}

TEST_F(MdPixels, HoveringSaysWhy) {
  put(md::PlaneB, {0, 0, 2, 1}, 3);
  put(md::PlaneA, {0, 0, 1, 1}, 0, true);
  EXPECT_EQ(fact({0, 0}, "/summary"), "\"normal: plane A is high here, though transparent\"");
  EXPECT_EQ(fact({8, 0}, "/summary"), "\"shadow: planes A and B are both low here\"");
}

TEST_F(MdPixels, ALineDropsItsLaterSprites) {
  for (const auto& [width, most] : {std::pair{320, 20}, {256, 16}}) {
    room().settings["md.width"] = width;
    room().actors.clear();
    for (int i = 0; i <= most; ++i) sprite(5, {i * 8, 0}, true);
    const Image image = render();
    EXPECT_EQ(image.size(), (Size{width, 224}));
    EXPECT_NE((image[{0, 0}]), shown(5, md::Normal)) << "the rear sprite is last in link order";
    EXPECT_EQ((image[{8, 0}]), shown(5, md::Normal));
    EXPECT_THAT(problems(),
                HasSubstr(fmt::format(
                    "error: room \"room\" at 0,0: there are up to {} sprites on a line, first at y 0-7", most + 1)));
  }
}

TEST_F(MdPixels, TheSpriteThatCrossesThePixelBudgetKeepsItsFirstStoredColumns) {
  add_sheet(write("wide.png", Bitmap<std::uint8_t>({32, 8}, 5), palette()));
  room().settings["md.priority"] = true;
  add_actor("wide", {100, 0});
  for (int i = 0; i < 9; ++i) add_actor("wide", {200, 0});
  sprite(5, {0, 0});
  const auto row = [&] {
    std::string columns;
    const Image image = render();
    for (int x = 100; x < 132; x += 8) columns += image[{x, 0}] == shown(5, md::Normal) ? '#' : '.';
    return columns;
  };
  EXPECT_EQ(row(), "###.");
  room().actors[0].flip_x = true;
  EXPECT_EQ(row(), ".###");
  EXPECT_THAT(problems(), HasSubstr("up to 328 sprite pixels on a line"));
}

TEST_F(MdPixels, TheTableHoldsEightySprites) {
  for (int i = 0; i < 81; ++i) sprite(5, {i % 9 * 8, i / 9 * 8}, true);
  EXPECT_NE(pixel({0, 0}), shown(5, md::Normal));
  EXPECT_EQ(pixel({8, 0}), shown(5, md::Normal));
  EXPECT_THAT(problems(), HasSubstr("needs 81 hardware sprites and has 80"));
}

TEST_F(MdPixels, EachPlaneScrollsByItsOwnParallax) {
  room().cells = {100, 50};
  put(md::PlaneB, {10, 10, 1, 1}, 3, true);
  put(md::PlaneA, {30, 20, 1, 1}, 18, true);
  room().layers[0].settings = {{"md.parallax", Factors{0.5, 0.25}}, {"md.scroll", Point{3, 0}}};
  const Image image = render({.camera = Point{101, 40}});
  EXPECT_EQ((image[{80 - 50 - 3, 80 - 10}]), shown(3, md::Normal));
  EXPECT_NE((image[{80 - 50 - 3 - 1, 80 - 10}]), shown(3, md::Normal));
  EXPECT_EQ((image[{240 - 101, 160 - 40}]), shown(18, md::Normal));
  EXPECT_EQ(number({}, "/camera/0", {.tick = 30, .input = "0-9:right"}), 20) << "with no actor, the keys scroll";
}

TEST_F(MdPixels, TheWindowStandsStillAndReplacesPlaneA) {
  room().cells = {100, 28};
  put(md::PlaneA, {0, 0, 100, 28}, 18, true);
  room().layers.push_back({.id = "hud", .sheet = "tiles", .settings = {{"md.plane", "window"}}});
  put(md::Window, {3, 26, 1, 1}, 7, false);
  const Image image = render({.camera = Point{50, 0}});
  EXPECT_EQ((image[{24, 208}]), shown(7, md::Shadow)) << "its priority replaces A's too";
  EXPECT_EQ((image[{100, 223}]), shown(0, md::Normal));
  EXPECT_EQ((image[{100, 207}]), shown(18, md::Normal));
  EXPECT_THAT(problems(), Not(HasSubstr("garbles")));
  room().settings["md.window"] = Point{2, 0};
  EXPECT_THAT(problems(), HasSubstr("garbles"));
}

TEST_F(MdPixels, TheSpritePriorityMapSwitchesAWalkingActor) {
  put(md::PlaneA, {0, 0, 40, 1}, 18, true);
  room().painted["md.sprite_priority"].set({1, 0}, md::settings::high);
  sprite(5, {});
  EXPECT_EQ(fact({11, 0}, "/shown", {.tick = 11, .input = "0-99:right"}), "\"a\"");
  EXPECT_EQ(fact({12, 0}, "/shown", {.tick = 12, .input = "0-99:right"}), "\"sprite\"");
  EXPECT_EQ(fact({12, 0}, "/shown", {.assignments = {"md.follows_map=no"}, .tick = 12, .input = "0-99:right"}),
            "\"a\"");
  EXPECT_THAT(problems(), HasSubstr("at 0,0: \"dots\" is a low sprite, and high tiles hide 100% of it"));
}

TEST_F(MdPixels, AnOperatorThatDoesNothingIsReported) {
  sprite(63, {16, 8});
  EXPECT_THAT(problems(), HasSubstr("at 16,8: the operators of \"dots\" do nothing: both planes are low"));
  put(md::PlaneA, {2, 1, 1, 1}, 18, true);
  EXPECT_THAT(problems(), HasSubstr("they are low, and a high tile covers them"));
  room().actors[0].settings["md.priority"] = true;
  EXPECT_EQ(problems(), "");
  room().painted["md.operators"].fill({100, 100, 5, 5}, 2);
  EXPECT_THAT(problems(), HasSubstr("at 100,100: the operators painted here do nothing"));
}

}  // namespace
}  // namespace sconce::test
