#include <fmt/format.h>
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

const Rgba cloak = rgb3(3, 4, 5);

struct PceSprites : WorkshopTest {
  void SetUp() override { add_room(); }
  Sheet& sprite(const Image& art, Point at = {120, 120}) {
    Sheet& sheet = add_sheet(write("hero.png", art));
    add_actor("hero", at);
    return sheet;
  }
  int index(Point in_frame) { return number(Point{120, 120} + in_frame, "/actor/index"); }
  int block(int number_from_zero, const char* what) {
    return number({128, 128}, fmt::format("/actor/blocks/{}/{}", number_from_zero, what));
  }
};

/// A plain body, with `count` accents along its top row.
Image with_accents(int count) {
  return drawn<Rgba>({16, 16}, [=](Point p) {
    return p.y == 0 && p.x < count ? rgb3(p.x % 2 * 7, p.x / 2 % 2 * 7, p.x / 4 * 2) : cloak;
  });
}

TEST_F(PceSprites, CornerAnchorsGiveThePapersDistancesOfFortyAndFortyFive) {
  sprite(Image({16, 16}, cloak));
  add_light({100, 100});
  room().settings["pce.anchor"] = "corner";
  EXPECT_EQ(block(0, "distance"), 40);
  EXPECT_EQ(block(1, "distance"), 45);
  EXPECT_EQ(block(8, "distance"), 62);
}

TEST_F(PceSprites, BlocksDifferFromTheTileUnderTheCentreByTheirRelief) {
  sprite(with_accents(1));
  add_light({100, 100});
  // The centre is on tile 8,8, four from the light's 6,6.
  const std::array offsets{3, -3, -9, -3, -9, -15, -9, -15, -21};
  for (int i = 0; i < 9; ++i) EXPECT_EQ(block(i, "offset"), offsets[i]);
  const Image image = render();
  EXPECT_EQ((image[{121, 121}]), cloak);
  EXPECT_EQ((image[{135, 135}]), rgb3(0, 1, 2));
  EXPECT_EQ(number({120, 120}, "/actor/accent_offset"), number({128, 128}, "/tile/offset"));
  room().lights.clear();
  for (int i = 0; i < 9; ++i) EXPECT_EQ(block(i, "offset"), -3);
}

TEST_F(PceSprites, TheMaskIsFiveSixFiveAndPaintOverridesIt) {
  Sheet& sheet = sprite(with_accents(1));
  sheet.painted["pce.blocks"].fill({0, 0, 2, 1}, 9);
  for (int x = 0; x < 16; ++x) EXPECT_EQ(index({x, 5}), x < 5 ? 4 : (x < 11 ? 5 : 6));
  EXPECT_EQ(index({15, 11}), 9);
  EXPECT_EQ(index({1, 0}), 9);
  EXPECT_EQ(index({0, 0}), 10);
}

TEST_F(PceSprites, AFlippedSpriteIsStillLitFromTheLightsSide) {
  Dice dice(12);
  sprite(Image({16, 16}, cloak));
  add_light({});
  for (int round = 0; round < 20; ++round) {
    room().lights[0].position = dice.point_in({80, 80, 100, 100});
    room().actors[0].flip_x = room().actors[0].flip_y = false;
    const Image plain = render();
    room().actors[0].flip_x = round % 3 != 0;
    room().actors[0].flip_y = round % 3 != 1;
    ASSERT_EQ(render(), plain);
  }
}

TEST_F(PceSprites, ALargeSpriteHasTheSameContrastAsASmallOne) {
  sprite(Image({32, 48}, cloak));
  add_light({0, 0});
  EXPECT_EQ(block(0, "offset") - block(4, "offset"), 12);
  EXPECT_EQ(index({9, 14}), 1);
  EXPECT_EQ(index({10, 15}), 5);
  EXPECT_EQ(index({22, 33}), 9);
}

TEST_F(PceSprites, TheGradientDefaultsToTheMainColourNotTheOutline) {
  const Rgba outline = rgb3(2, 1, 2);
  // A narrow figure, whose outline has more pixels than its body.
  sprite(drawn<Rgba>({16, 16},
                     [&](Point p) { return p.x > 2 ? Rgba{} : (p.x == 1 && p.y > 0 && p.y < 15 ? cloak : outline); }));
  EXPECT_EQ(index({1, 8}), 4);
  EXPECT_EQ(index({0, 8}), 10);
}

TEST_F(PceSprites, SevenColoursFitAndMoreAreMergedUnlessTheMaskMakesRoom) {
  sprite(with_accents(6));
  EXPECT_EQ(problems(), "");
  EXPECT_EQ(render().cropped({120, 120, 16, 16}), with_accents(6));
  write("hero.png", with_accents(11));
  cache = {};
  EXPECT_THAT(problems(), HasSubstr("would need 12 hardware colours and 7 fit"));
  project.sheets.back().edit().settings["pce.mask"] = "2x2";
  EXPECT_EQ(render().cropped({120, 120, 16, 16}), with_accents(11));
  EXPECT_EQ(index({7, 8}), 3);
  EXPECT_EQ(index({8, 8}), 4);
}

TEST_F(PceSprites, AnOverlaidPairHasTwoGradientsAndTwelveAccents) {
  Image art = with_accents(12);
  for (const Point p : Points(Rect{0, 12, 16, 4})) art[p] = rgb3(5, 3, 1);
  sprite(art).settings = {{"pce.second_gradient", to_hex(rgb3(5, 3, 1))}};
  EXPECT_EQ(problems(), "");
  EXPECT_EQ(render().cropped({120, 120, 16, 16}), art);
  EXPECT_EQ(index({0, 15}), 7);
  EXPECT_EQ(number({120, 135}, "/actor/palette"), 1);
  EXPECT_EQ(number({120, 125}, "/actor/palette"), 0);
}

TEST_F(PceSprites, ArtWhoseNineEntriesAreEqualKeepsItsOwnMask) {
  Palette palette(16, cloak);
  palette[0] = {};
  palette[12] = white;
  const auto indices = drawn<std::uint8_t>({16, 16}, [](Point p) { return p.x < 9 ? 9 - p.x : 12; });
  add_sheet(write("hero.png", indices, palette));
  add_actor("hero", {120, 120});
  EXPECT_EQ(index({0, 0}), 9);
  EXPECT_EQ(index({10, 0}), 12);
  palette[4] = black;
  write("hero.png", indices, palette);
  cache = {};
  EXPECT_EQ(index({0, 0}), 1);
  project.sheets.back().edit().settings["pce.masked"] = true;
  EXPECT_EQ(index({0, 0}), 9);
}

TEST_F(PceSprites, AnEntryIsNotIdentifiedByItsColour) {
  add_sheet(write("hero.png", drawn<std::uint8_t>({16, 16}, [](Point p) { return 1 + p.x % 2; }), {{}, cloak, cloak}))
      .settings["pce.gradient"] = "@2";
  add_actor("hero", {120, 120});
  EXPECT_EQ(index({1, 0}), 1);
  EXPECT_EQ(index({0, 0}), 10);
}

TEST_F(PceSprites, TheSeventeenthPaletteIsAnError) {
  add_sheet(write("hero.png", Image({16, 16}, cloak)));
  for (int i = 0; i < 16; ++i) add_actor("hero", {i * 16, 0});
  EXPECT_EQ(problems(), "");
  add_actor("hero", {32, 64});
  EXPECT_THAT(problems(), HasSubstr("error: room \"room\" at 32,64: screen 0,0 needs 17 sprite palettes"));
  EXPECT_EQ((render()[{32, 64}]), white);
}

TEST_F(PceSprites, TheSeventeenthCellOnALineIsDropped) {
  add_sheet(write("wide.png", Image({32, 16}, cloak)));
  add_actor("wide", {0, 8});
  for (int i = 0; i < 8; ++i) add_actor("wide", {64 + i * 16, 16});
  EXPECT_THAT(problems(), HasSubstr("up to 18 sprite cells on a line, first at y 16-23"));
  const Image image = render();
  EXPECT_EQ((image[{0, 15}]), cloak);
  EXPECT_EQ((image[{0, 16}]), white);
}

TEST_F(PceSprites, VramHoldsEveryFrameThatAnActorCanShow) {
  // 492 cells fit beside the tables, and the floor's one character takes part of the last.
  Dice dice(13);
  Animation& animation =
      add_sheet(write("many.png", drawn<Rgba>({16 * 492, 16}, [&](Point) { return dice.coin() ? cloak : white; })),
                {16, 16})
          .animations.emplace_back(Animation{.id = "all"});
  for (int i = 0; i < 491; ++i) animation.frames.push_back({i, 0});
  add_actor("many", {}).animation = "all";
  EXPECT_EQ(problems(), "");
  project.sheets.back().edit().animations[0].frames.push_back({491, 0});
  EXPECT_THAT(problems(), HasSubstr("32784 words of VRAM, 16 too many"));
}

}  // namespace
}  // namespace sconce::test
