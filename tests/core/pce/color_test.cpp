#include <cmath>
#include <numbers>

#include "core/color/oklab.hpp"
#include "core/modes/pce/shading.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using PceColor = WorkshopTest;
using pce::Shading;

TEST(PceRamps, ThePerceptualOneNeverBrightensAndStraysLessInHueThanSubtraction) {
  const Shading perceptual({.kind = Shading::Kind::Perceptual});
  const Shading subtraction({});
  const auto hue_error = [](const Shading& shading) {
    double total = 0;
    int count = 0;
    for (int number = 0; number < Color9::count; ++number) {
      const Oklab base = to_oklab(pce::shown(Color9::numbered(number)));
      for (int offset = -48; offset < 0; offset += 3) {
        const Oklab shade = to_oklab(pce::shown(shading.shaded(Color9::numbered(number), offset)));
        if (std::hypot(base.a, base.b) < 30 || std::hypot(shade.a, shade.b) < 10) continue;
        total +=
            std::abs(std::remainder(std::atan2(shade.b, shade.a) - std::atan2(base.b, base.a), 2 * std::numbers::pi));
        ++count;
      }
    }
    return total / count;
  };
  EXPECT_LT(hue_error(perceptual), hue_error(subtraction));
  for (const Shading::Kind kind : {Shading::Kind::Perceptual, Shading::Kind::Tinted}) {
    const Shading shading({.kind = kind, .light = {255, 176, 64, 255}, .shadow = {48, 56, 160, 255}});
    for (int number = 0; number < Color9::count; ++number) {
      const auto lightness = [&](int shade) {
        return to_oklab(pce::shown(shading.at_shade(Color9::numbered(number), shade))).lightness;
      };
      for (int shade = -16; shade < 7; ++shade) ASSERT_LE(lightness(shade), lightness(shade + 1));
      ASSERT_EQ(shading.at_shade(Color9::numbered(number), 0), Color9::numbered(number));
    }
  }
}

TEST(PceRamps, AtTheUsualDropEachOfSixteenPalettesHasAShadeOfItsOwn) {
  const Shading shading({.kind = Shading::Kind::Perceptual});
  for (int palette = 0; palette < 16; ++palette) EXPECT_EQ(shading.shade_of(-3 * (palette + 1)), -(palette + 1));
}

TEST_F(PceColor, TintsGlowsAndHandMadeShadesReachThePicture) {
  add_room({16, 14}, rgb3(4, 4, 4));
  const auto under = [&](const std::string& overall) {
    return render({.assignments = {"pce.overall=" + overall, "pce.drop=0"}})[{}];
  };
  room().settings["pce.ramp"] = "tinted";
  EXPECT_GT(under("-24").b, under("-24").r);
  EXPECT_GT(under("24").r, under("24").b);
  room().settings["pce.shades"] = "444@-8=070";
  EXPECT_EQ(under("-24"), rgb3(0, 7, 0));
  room().settings["pce.glowing"] = "444";
  EXPECT_EQ(under("-40"), rgb3(4, 4, 4));
}

TEST_F(PceColor, RoundFalloffWallsSmallCellsAndHudPalettes) {
  add_room();
  add_light({8, 8});
  const Point far{3 * 16, 4 * 16};
  EXPECT_EQ(number(far, "/tile/distance"), 7);
  room().settings["pce.falloff"] = "round";
  EXPECT_EQ(number(far, "/tile/distance"), 5);

  room().settings["pce.walls"] = 10;
  room().painted["opaque"].fill({0, 2, 16, 1}, 1);
  EXPECT_EQ(number(far, "/tile/distance"), 15);
  EXPECT_EQ(number({0, 32}, "/tile/distance"), 2) << "a wall's own face is lit";

  room().settings = {{"pce.cell", 8}, {"pce.hud_palettes", 8}};
  EXPECT_NE(number({16, 8}, "/tile/palette"), number({24, 8}, "/tile/palette"));
  EXPECT_EQ(number({255, 223}, "/tile/palette"), 7);
  room().painted["pce.fine_palette"].set({31, 27}, 16);
  EXPECT_EQ((render()[{255, 223}]), white);
  EXPECT_NE((render()[{247, 223}]), white);
}

TEST_F(PceColor, ADisplayPaletteChangesPicturesAndNoExport) {
  add_room({16, 14}, rgb3(1, 2, 3));
  const auto exports = exported("pce-raw");
  std::string bytes(std::size_t{512} * 3, 1);
  bytes.replace((2 << 6 | 1 << 3 | 3) * 3, 3, "abc");
  room().settings["pce.display"] = Link{write("composite.pal", bytes)};
  EXPECT_EQ(render()[{}], (Rgba{'a', 'b', 'c', 255}));
  EXPECT_EQ(exported("pce-raw"), exports);
  room().settings["pce.display"] = Link{write("short.pal", bytes.substr(0, 768))};
  EXPECT_THAT(problems(), HasSubstr("short.pal: it has 256 colours, and a display palette needs 512"));
}

TEST_F(PceColor, AnOverrideLocksMergesOrReplacesAColourInBothConsoles) {
  Dice dice(81);
  // Each 8x8 cell is full of greens, which would crowd out the one reddish pixel.
  Image art =
      drawn<Rgba>({16, 16}, [&](Point) { return rgb3(dice.between(0, 3), dice.between(2, 7), dice.between(0, 7)); });
  art[{}] = rgb3(4, 3, 3);
  add_room();
  write("tiles.png", art);
  cache = {};
  for (const std::string mode : {"pce", "md"}) {
    const auto fitted = [&](const std::string& overrides) {
      return to_digits(
          Color9::from(render({.mode = mode, .assignments = {"fit.tiles=" + overrides}, .show = "fitted"})[{}]));
    };
    EXPECT_NE(fitted(""), "433") << mode;
    EXPECT_EQ(fitted("#926D6D = 433"), "433") << mode;
    EXPECT_EQ(fitted("#926d6d=707"), "707") << mode;
  }
}

}  // namespace
}  // namespace sconce::test
