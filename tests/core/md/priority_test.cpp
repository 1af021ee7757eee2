#include "core/modes/md/brush.hpp"
#include "core/modes/md/operators.hpp"
#include "core/modes/md/screen.hpp"
#include "core/modes/modes.hpp"
#include "tests/core/md/console.hpp"

namespace sconce::test {
namespace {

struct MdPriority : Console {
  void stroke(const LayerSpec& layer, Rect cells, Cell value) {
    Grid paint = painted_grid(room().painted, layer.key);
    paint.fill(cells, value);
    mode_of(layer).store_paint(project, scene(), layer, paint);
  }

  /// Which colour shows at each pixel, whatever its intensity.
  Image draw_order() { return render({.assignments = {"md.shadow=off"}}); }
};

TEST_F(MdPriority, FollowsTheLightsUntilTheFirstStrokeWhichStartsFromThem) {
  room().settings.clear();
  put(md::PlaneB, {0, 0, 40, 28}, 3);
  EXPECT_EQ(render(), Image({320, 224}, shown(3, md::Normal))) << "with no light all is normal";
  add_light({60, 60});
  EXPECT_EQ(pixel({60, 100}), shown(3, md::Normal));
  EXPECT_EQ(pixel({200, 100}), shown(3, md::Shadow));
  room().lights[0].position = {200, 60};
  Image expected = render();
  EXPECT_EQ((expected[{200, 100}]), shown(3, md::Normal));

  stroke(md::settings::priority_layers[md::PlaneB], {0, 0, 1, 1}, md::settings::high);
  room().lights[0].position = {60, 60};
  for (const Point p : Points(md::cell_size)) expected[p] = shown(3, md::Normal);
  EXPECT_EQ(render(), expected);
}

TEST_F(MdPriority, LightsNeverHideAnActorOrPlaneA) {
  room().settings.clear();
  put(md::PlaneB, {0, 0, 40, 28}, 3);
  put(md::PlaneA, {5, 5, 4, 4}, 18);
  add_light({60, 60});
  sprite(5, {48, 48});
  EXPECT_EQ(pixel({48, 48}), shown(5, md::Normal));
  EXPECT_EQ(pixel({40, 40}), shown(18, md::Normal));
}

TEST_F(MdPriority, TheLightBrushNeverChangesTheDrawOrder) {
  Dice dice(31);
  const Rect cells{0, 0, 16, 4};
  for (const Point cell : Points(cells)) {
    for (const md::Plane plane : {md::PlaneB, md::PlaneA})
      put(plane, Rect::at(cell, {1, 1}), dice.coin() ? 0 : 3 + plane, dice.coin());
    sprite(6, cell * md::cell_size + Point{0, 4});
  }
  const Image order = draw_order();
  for (const Cell value : {md::settings::lit, md::settings::shadowed, md::settings::lit}) {
    stroke(md::settings::light_layer, cells, value);
    EXPECT_EQ(draw_order(), order);
    const Scene now = scene();
    const md::Planes& planes = md::setup_of(now)->planes;
    int reached = 0;
    for (const Point cell : Points(cells)) {
      const bool as_asked = md::is_lit(planes, cell) == (value == md::settings::lit);
      EXPECT_TRUE(as_asked || md::planes_to_turn(planes, cell).empty()) << cell;
      // Lighting fails only where both planes have pixels.
      EXPECT_TRUE(as_asked || value != md::settings::lit ||
                  (planes.at(md::PlaneA, cell).art->coverage & planes.at(md::PlaneB, cell).art->coverage) != 0);
      reached += int{as_asked};
    }
    EXPECT_GT(reached, 20);
  }
  EXPECT_FALSE(room().painted.contains("md.light"));
}

TEST_F(MdPriority, ThePresetIsAHighBLowAndActorsOnTheMap) {
  put(md::PlaneB, {0, 0, 1, 1}, 3, true);
  sprite(5, {}).settings["md.follows_map"] = false;
  room().painted["md.sprite_priority"].set({}, md::settings::high);
  md::apply_foreground_preset(room());
  for (const auto& [pointer, value] : {std::pair{"/a/high", "true"}, {"/b/high", "false"}, {"/sprite/high", "true"}})
    EXPECT_EQ(fact({}, pointer), value);
}

TEST_F(MdPriority, OperatorsPaintedOnTheRoomShowOnExactlyTheirPixels) {
  Dice dice(32);
  put(md::PlaneB, {0, 0, 40, 28}, 3, true);
  Grid& paint = room().painted["md.operators"];
  for (int i = 0; i < 25; ++i)
    paint.fill(Rect::at(dice.point_in({0, 0, 320, 224}), {dice.between(1, 20), dice.between(1, 20)}),
               dice.between(1, 2));
  constexpr std::array intensities{md::Normal, md::Highlight, md::Shadow};
  const Image expected = drawn<Rgba>({320, 224}, [&](Point p) { return shown(3, intensities[paint.at(p)]); });
  EXPECT_EQ(render(), expected);
}

TEST(MdOperatorPacking, CoversAnyPaintWithLegalSprites) {
  Dice dice(33);
  for (int round = 0; round < 12; ++round) {
    Bitmap<md::Dot> dots({dice.between(1, 150), dice.between(1, 150)});
    for (int i = 0; i < 40; ++i) dots[dice.point_in(dots.bounds())] = md::shadow_operator;
    for (const Rect piece : md::cover_with_sprites(dots)) {
      ASSERT_TRUE(piece.width % 8 == 0 && piece.height % 8 == 0 && piece.width <= 32 && piece.height <= 32);
      for (const Point p : Points(piece & dots.bounds())) dots[p] = 0;
    }
    ASSERT_EQ(dots, Bitmap<md::Dot>(dots.size()));
  }
}

TEST(MdOperatorPacking, FindsTheFewestForABoxAndASlantedEdge) {
  const auto count = [](const std::function<bool(Point)>& inside) {
    return md::cover_with_sprites(drawn<md::Dot>({200, 200}, [&](Point p) { return inside(p) ? 62 : 0; })).size();
  };
  EXPECT_EQ(count([](Point p) { return Rect{13, 7, 64, 96}.contains(p); }), 6);
  // 160 rows need five sprites, and the strip drifts 16 + 8 pixels across each.
  EXPECT_EQ(count([](Point p) { return p.y >= 5 && p.y < 165 && p.x >= 120 - p.y / 2 && p.x < 128 - p.y / 2; }), 5);
}

}  // namespace
}  // namespace sconce::test
