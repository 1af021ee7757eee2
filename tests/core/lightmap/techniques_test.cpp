#include <cmath>
#include <list>

#include "core/modes/lightmap/draw.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using namespace lightmap;

constexpr std::array true_color_techniques{Technique::Truecolor, Technique::Colored, Technique::Packed,
                                           Technique::Additive,  Technique::Flat,    Technique::Gouraud};

int product(int value, int level) { return static_cast<int>(std::lround(value * level / 255.0)); }

/// A 32x16 backdrop of two tiles, drawn through the kernels as a game would.
struct Techniques : testing::Test {
  Image lit(Technique technique) {
    Image out(art.size());
    draw(technique, sprites, {lights, ambient, actors_only}, out);
    return out;
  }
  /// Adds a light that is the same all over `area`.
  void shine(Rect area, int level, Rgba tint = white) {
    lights.push_back({{stamps.emplace_back(area.size(), level), tint}, area.origin()});
  }

  Image art{{32, 16}, {200, 100, 40, 255}};
  Image actor{{4, 4}, {80, 160, 240, 255}};
  std::vector<Sprite<Rgba>> sprites{{art, {}, true, {16, 16}}};
  std::list<Bitmap<Byte>> stamps;
  std::vector<PlacedStamp> lights;
  int ambient = 80;
  bool actors_only = false;
};

TEST_F(Techniques, TruecolorAddsLightsUpToFullAndMultiplies) {
  shine({0, 0, 8, 16}, 100, {255, 0, 0, 255});
  shine({4, 0, 8, 16}, 100);
  const Image out = lit(Technique::Truecolor);
  EXPECT_EQ((out[{20, 0}]), (Rgba{63, 31, 13, 255}));
  EXPECT_EQ((out[{0, 0}]), (Rgba{141, 71, 28, 255}));
  EXPECT_EQ((out[{5, 0}]), (art[{}]));
}

TEST_F(Techniques, ColoredHasALevelForEachChannel) {
  shine({0, 0, 8, 16}, 100, {255, 0, 255, 255});
  EXPECT_EQ((lit(Technique::Colored)[{0, 0}]), (Rgba{141, 31, 28, 255}));
}

TEST_F(Techniques, AdditiveBrightensAndClampsOnlyWhereLightFalls) {
  shine({0, 0, 8, 16}, 102);
  const Image out = lit(Technique::Additive);
  EXPECT_EQ((out[{0, 0}]), (Rgba{255, 140, 56, 255}));
  EXPECT_EQ((out[{8, 0}]), (art[{}]));
}

TEST_F(Techniques, PackedHasFiveBitsOfColourAndEightLevelsFromAmbient) {
  art.fill({207, 207, 207, 255});
  const auto ramp = drawn<Byte>({32, 16}, [](Point p) { return p.x * 255 / 31; });
  lights.push_back({{ramp}});
  const Image out = lit(Technique::Packed);
  std::set<int> shown;
  for (int x = 0; x < 32; ++x) shown.insert(out[{x, 0}].r);
  std::set<int> expected;
  for (int step = 0; step < 8; ++step) expected.insert(product(0b11001'110, 80 + 25 * step));
  EXPECT_EQ(shown, expected);
}

TEST_F(Techniques, APackedObjectWritesColourAndLightInOnePass) {
  const Image alone = packed_object(actor);
  sprites.push_back({alone, {10, 6}});
  shine({7, 4, 12, 9}, 150, {255, 128, 0, 255});
  const Image in_two_passes = lit(Technique::Packed);
  const Image both = packed_object(actor, {lights[0].stamp, {-3, -2}});
  sprites.back() = {both, {7, 4}};
  lights.clear();
  EXPECT_TRUE(lit(Technique::Packed) == in_two_passes);
  EXPECT_EQ(packed_onto({0x2A, 0x2A, 0xE1, 255}, Blend::Add, {0x41, 0x5E, 0x41, 255}), (Rgba{0x6B, 0x7F, 0xE2, 255}));
}

TEST_F(Techniques, FlatTintsEachTileAndSpriteByItsCentre) {
  sprites.push_back({actor, {18, 0}});
  shine({8, 8, 1, 1}, 175);
  shine({20, 2, 1, 1}, 175);
  const Image out = lit(Technique::Flat);
  EXPECT_TRUE(out.cropped({0, 0, 16, 16}) == Image({16, 16}, art[{}]));
  EXPECT_TRUE(out.cropped({18, 0, 4, 4}) == actor);
  EXPECT_EQ((out[{16, 0}]), (Rgba{63, 31, 13, 255}));
}

TEST_F(Techniques, GouraudIsBilinearBetweenTheCorners) {
  art.fill(white);
  shine({0, 0, 1, 1}, 160);
  shine({16, 16, 1, 1}, 100);
  const Image out = lit(Technique::Gouraud);
  for (const Point p : Points(Size{16, 16})) {
    const double x = (p.x + 0.5) / 16;
    const double y = (p.y + 0.5) / 16;
    ASSERT_NEAR(out[p].g, 80 + 160 * (1 - x) * (1 - y) + 100 * x * y, 1) << p;
  }
}

TEST_F(Techniques, ActorsOnlyLeavesTheBackdropAsDrawn) {
  actors_only = true;
  shine({0, 0, 32, 16}, 40);
  const Image packed = packed_object(actor);
  for (const Technique technique : true_color_techniques) {
    sprites.resize(1);
    sprites.push_back({technique == Technique::Packed ? packed : actor, {2, 2}});
    const Image out = lit(technique);
    EXPECT_EQ((out[{1, 1}]), (art[{}]));
    EXPECT_THAT((out[{3, 3}]), AllOf(Not(art[{}]), Not(actor[{}])));
  }
}

TEST_F(Techniques, HighColourKeepsTheTopBits) {
  ambient = 255;
  Bitmap<std::uint16_t> words(art.size());
  draw(Technique::Truecolor, sprites, {lights, ambient}, Depth::Bits16, words);
  EXPECT_THAT(words.values(), testing::Each(0b11001'011001'00101));
  draw(Technique::Truecolor, sprites, {lights, ambient}, Depth::Bits15, words);
  EXPECT_THAT(words.values(), testing::Each(0b0'11001'01100'00101));
}

TEST(WholeFrames, AreTheSameOnEveryTargetAndAnyNumberOfThreads) {
  Dice dice(6);
  const Size size{613, 451};
  const Image art = drawn<Rgba>(size, [&](Point) { return dice.color(); });
  const Image actor = drawn<Rgba>({37, 45}, [&](Point) { return dice.coin() ? dice.color() : Rgba{}; });
  const auto levels = drawn<Byte>({131, 97}, [&](Point) { return dice.byte(); });
  std::vector<Sprite<Rgba>> sprites{{art, {-3, -5}, true, {24, 20}}};
  std::vector<PlacedStamp> lights;
  for (int i = 0; i < 30; ++i) {
    sprites.push_back({actor, dice.point_in({-40, -40, 660, 500})});
    lights.push_back({{levels, dice.color()}, dice.point_in({-130, -100, 750, 560})});
  }
  for (const Technique technique : true_color_techniques) {
    Image expected({601, 440});
    draw(technique, sprites, {lights}, expected, {.camera = {2, 1}, .threads = 1, .kernels = &plain()});
    for (const Kernels* target : supported()) {
      Image actual(expected.size());
      draw(technique, sprites, {lights}, actual, {.camera = {2, 1}, .threads = 3, .kernels = target});
      ASSERT_TRUE(actual == expected) << target->name << ", technique " << static_cast<int>(technique);
    }
  }
}

}  // namespace
}  // namespace sconce::test
