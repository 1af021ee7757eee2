#include "core/modes/lantern/rasteriser.hpp"

#include <hwy/targets.h>

#include <glm/geometric.hpp>

#include "core/pipeline/project_file.hpp"
#include "tests/core/lantern/fixture.hpp"

namespace sconce::test {
namespace {

using lantern::ClipVertex;
using lantern::Rasteriser;
using lantern::Surface;

constexpr Rect screen{0, 0, 70, 45};
constexpr std::array<std::uint32_t, 3> one_triangle{0, 1, 2};

ClipVertex corner(float x, float y, float w, float red, float u = 0, float v = 0) {
  return {x * w, y * w, w, {u, v, red, 0, 0, 255, 0, 0, 0}};
}

Image picture_of(const Rasteriser& rasteriser) {
  Image image;
  rasteriser.draw(black, image);
  return image;
}

TEST(LanternRasteriser, TrianglesThatShareEdgesCoverEachPixelOnce) {
  Dice dice(5);
  for (int round = 0; round < 30; ++round) {
    // Half pixels put many centres exactly on edges, and the outer corners are far enough to be clipped.
    const auto half = [&](int high) { return static_cast<float>(dice.between(0, 2 * high)) / 2; };
    const float far = round % 2 == 0 ? 100.5F : 90'000;
    const std::array corners{corner(half(70), half(45), 1, 10), corner(-far, -far, 1, 10), corner(far, -far, 1, 10),
                             corner(far, far, 1, 10), corner(-far, far, 1, 10)};
    Rasteriser rasteriser(screen, 0.1F);
    rasteriser.add(corners, std::array<std::uint32_t, 12>{0, 1, 2, 0, 2, 3, 0, 4, 3, 0, 4, 1},
                   {.two_sided = true, .blend = Surface::Blend::Add});
    ASSERT_EQ(picture_of(rasteriser), Image(screen.size(), {10, 0, 0, 255})) << round;
  }
}

TEST(LanternRasteriser, MatchesRayCastingInPerspectiveDepthAndClipping) {
  constexpr float near = 0.5F;
  Dice dice(6);
  int compared = 0;
  for (int round = 0; round < 20; ++round) {
    std::vector<std::array<ClipVertex, 3>> triangles(4);
    Rasteriser rasteriser(screen, near);
    for (auto& triangle : triangles) {
      for (ClipVertex& vertex : triangle) {
        const auto number = [&](int low, int high) {
          return static_cast<float>(dice.between(low * 10, high * 10)) / 10;
        };
        vertex = {number(-100, 400), number(-100, 300), number(-2, 7), {0, 0, number(0, 255), 0, 0, 255}};
      }
      rasteriser.add(triangle, one_triangle, {.two_sided = true});
    }
    const Image image = picture_of(rasteriser);
    for (const Point p : Points(screen)) {
      std::map<double, std::pair<double, int>> hits;
      bool on_a_border = false;
      for (int i = 0; i < 4; ++i) {
        const auto& [a, b, c] = triangles[i];
        const glm::dvec3 weights = lantern::corner_weights(triangles[i], p);
        const double depth = glm::dot(weights, glm::dvec3(a.w, b.w, c.w));
        const double inside = std::min({weights.x, weights.y, weights.z, depth - near});
        on_a_border = on_a_border || std::abs(inside) < 0.01;
        if (inside > 0) hits[depth] = {glm::dot(weights, glm::dvec3(a.varyings[2], b.varyings[2], c.varyings[2])), i};
      }
      if (on_a_border || (hits.size() > 1 && std::next(hits.begin())->first - hits.begin()->first < 0.02)) continue;
      ASSERT_NEAR(image[p].r, hits.empty() ? 0 : hits.begin()->second.first, 1) << round << " at " << p;
      if (hits.empty() || ++compared % 50 != 0) continue;
      ASSERT_EQ(rasteriser.pick(p)->batch, hits.begin()->second.second);
    }
  }
  EXPECT_GT(compared, 10'000);
}

TEST(LanternRasteriser, BacksAreDrawnOnlyOnTwoSidedSurfaces) {
  const auto shows = [](std::array<std::uint32_t, 3> order, bool two_sided) {
    Rasteriser rasteriser(screen, 0.1F);
    rasteriser.add(std::array{corner(0, 0, 1, 9), corner(0, 40, 1, 9), corner(40, 0, 1, 9)}, order,
                   {.two_sided = two_sided});
    return rasteriser.pick({5, 5}).has_value();
  };
  EXPECT_TRUE(shows({0, 1, 2}, false));
  EXPECT_FALSE(shows({0, 2, 1}, false));
  EXPECT_TRUE(shows({0, 2, 1}, true));
}

TEST(LanternRasteriser, TexturesWrapAndFilter) {
  const Image texture =
      drawn<Rgba>({2, 1}, [](Point p) { return Rgba{static_cast<std::uint8_t>(p.x * 200), 0, 0, 255}; });
  // Four pixels to the texture's width, from u = -1 to 2.
  const auto reds = [&](Wrap wrap, bool bilinear) {
    Rasteriser rasteriser({0, 0, 12, 1}, 0.1F);
    rasteriser.add(std::array{corner(0, 0, 1, 255, -1), corner(0, 64, 1, 255, -1), corner(64, 0, 1, 255, 15)},
                   one_triangle, {.texture = &texture, .wrap_u = wrap, .bilinear = bilinear});
    std::string text;
    const Image image = picture_of(rasteriser);
    for (const Rgba pixel : image.values()) text += std::to_string(pixel.r / 50);
    return text;
  };
  EXPECT_EQ(reds(Wrap::Repeat, false), "004400440044");
  EXPECT_EQ(reds(Wrap::Mirror, false), "440000444400");
  EXPECT_EQ(reds(Wrap::Clamp, false), "000000444444");
  EXPECT_EQ(reds(Wrap::Repeat, true), "113311331133");
  EXPECT_EQ(reds(Wrap::Mirror, true), "431001344310");
}

TEST(LanternRasteriser, BlendedTrianglesAreDrawnFromFarToNear) {
  Rasteriser rasteriser(screen, 0.1F);
  for (const auto& [w, red, blend] : {std::tuple{1.0F, 200.0F, Surface::Blend::Over},
                                      {2.0F, 100.0F, Surface::Blend::Over},
                                      {0.5F, 7.0F, Surface::Blend::Cutout}}) {
    std::array corners{corner(0, 0, w, red), corner(0, 40, w, red), corner(40, 0, w, red)};
    for (ClipVertex& vertex : corners) vertex.varyings[5] = 127.5F;
    rasteriser.add(corners, one_triangle, {.blend = blend, .least_alpha = blend == Surface::Blend::Cutout ? 200 : 1});
  }
  EXPECT_EQ((picture_of(rasteriser)[{5, 5}]), (Rgba{125, 0, 0, 255}));
}

using LanternPictures = LanternTest;

TEST_F(LanternPictures, DependOnNeitherTheAreaNorTheVectorWidth) {
  project = open_project(source_file("projects/dungeon/dungeon.sconce.json"));
  const View model{.assignments = {"lantern.camera=40,15,3", "lantern.size=500,300"}, .asset = "scene"};
  const Image whole = render(model);
  const Image room = render({.mode = "lantern"});
  const Shot shot(project, model, cache);
  Dice dice(7);
  for (int round = 0; round < 10; ++round) {
    const Rect area = Rect::spanning(dice.point_in(whole.bounds()), dice.point_in(whole.bounds()));
    Image part;
    shot.mode().render(shot.scene(0), area, part);
    ASSERT_EQ(part, whole.cropped(area));
  }
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(render(model), whole) << hwy::TargetName(target);
    EXPECT_EQ(render({.mode = "lantern"}), room) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace sconce::test
