#include "core/color/fit.hpp"
#include "core/color/oklab.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

TEST(Oklab, MatchesThePublishedValuesOfThePrimaries) {
  // From the CSS Color 4 specification.
  const auto values = [](Rgba color) {
    return std::array{to_oklab(color).lightness, to_oklab(color).a, to_oklab(color).b};
  };
  EXPECT_EQ(values(white), (std::array{1000, 0, 0}));
  EXPECT_EQ(values({255, 0, 0, 255}), (std::array{628, 225, 126}));
  EXPECT_EQ(values({0, 0, 255, 255}), (std::array{452, -32, -312}));
}

TEST(Fit, ArtWithinTheLimitKeepsItsTopThreeBits) {
  Dice dice(4);
  Census census;
  std::vector<Rgba> colors(15);
  for (Rgba& color : colors) census.add(color = dice.color());
  const ColorFit fit = fit_colors(census, 15, linear_ramp);
  for (const Rgba color : colors)
    EXPECT_EQ(fit.colors[fit.slot(color)], Color9::of(color.r >> 5, color.g >> 5, color.b >> 5));
}

TEST(Fit, NeverPassesTheLimitAndMapsEachColourToItsNearest) {
  Dice dice(5);
  for (const int count : {16, 40, 900}) {
    Census census;
    for (int i = 0; i < count; ++i) census.add(dice.color(), dice.between(1, 500));
    const ColorFit fit = fit_colors(census, 7, linear_ramp);
    ASSERT_LE(fit.colors.size(), 7);
    EXPECT_EQ(fit.merges.size(), census.entries().size() - fit.colors.size());
    for (const auto& entry : census.entries()) {
      const auto error = [&](Color9 c) { return difference(to_oklab(entry.color), to_oklab(c.shown(linear_ramp))); };
      for (const Color9 other : fit.colors) ASSERT_LE(error(fit.colors[fit.slot(entry.color)]), error(other));
    }
  }
}

TEST(Fit, MergesLikeColoursBeforeASmallAccent) {
  Census census;
  for (const Rgba floor : {rgb3(4, 4, 5), rgb3(4, 4, 4), rgb3(1, 1, 2)}) census.add(floor, 2000);
  census.add(rgb3(7, 1, 0), 6);
  const ColorFit fit = fit_colors(census, 3, linear_ramp);
  EXPECT_EQ(fit.colors[fit.slot(rgb3(7, 1, 0))], Color9::of(7, 1, 0));
  EXPECT_EQ(fit.slot(rgb3(4, 4, 5)), fit.slot(rgb3(4, 4, 4)));
}

}  // namespace
}  // namespace sconce::test
