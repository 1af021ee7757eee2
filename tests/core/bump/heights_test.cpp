#include "core/scene/heights.hpp"

#include <fmt/format.h>

#include "core/paint/levels.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

Rgba grey_of(int level) {
  return {static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(level), 255};
}

struct Heights : WorkshopTest {
  heights::SceneRelief relief(const View& view = {}) {
    const Scene now = scene(view);
    heights::SceneRelief result;
    heights::draw_relief(now, now.shows_lone_sheet() ? now.poses.front().bounds : now.stage->tiles.bounds(), result);
    return result;
  }
  /// Two 16x16 frames whose brightness rises by 5 with each pixel to the right and by 3 with each pixel down.
  Sheet& add_ramp() {
    Sheet& sheet = add_sheet(
        write("ramp.png", drawn<Rgba>({32, 16}, [](Point p) { return grey_of(5 * p.x + 3 * p.y); })), {16, 16});
    sheet.settings = {{"height.source", "brightness"}, {"height.depth", 51}};
    return sheet;
  }
  /// At a depth of 51, 5 levels are one pixel.
  static constexpr Slope ramp_slope{256, 153};
};

TEST_F(Heights, SlopesAreHeightDifferencesAndStopAtAFramesEdge) {
  add_ramp();
  for (const int index : {0, 1}) {
    const auto shape = relief({.index = index});
    EXPECT_THAT(shape.slopes.values(), testing::Each(ramp_slope));
    EXPECT_EQ((shape.heights[{2, 1}]), 13 + 80 * index);
  }
}

TEST_F(Heights, SlopesWrapOnTilesAndTurnWithThem) {
  Sheet& sheet = add_ramp();
  sheet.is_tileset = true;
  TileLayer layer{.id = "tiles", .sheet = sheet.id};
  const Cell tile = TileLayer::tile_cell({});
  layer.tiles.write_row({}, std::array{tile, tile | tiled::flip_x_bit, tile | tiled::flip_y_bit,
                                       tile | tiled::flip_diagonal_bit | tiled::flip_x_bit});
  add_room({4, 1}).layers.push_back(layer);
  const auto slopes = relief().slopes;
  EXPECT_EQ((slopes[{8, 8}]), ramp_slope);
  // Column 15 is 14 pixels higher than column 1, and two pixels from it.
  EXPECT_EQ((slopes[{0, 8}]), (Slope{-7 * 256, 153}));
  EXPECT_EQ((slopes[{24, 8}]), (Slope{-256, 153}));
  EXPECT_EQ((slopes[{40, 8}]), (Slope{256, -153}));
  EXPECT_EQ((slopes[{56, 8}]), (Slope{-153, 256}));
}

TEST_F(Heights, ATilesetsShapeReachesLayersThatAreTintedShiftedOrOverhanging) {
  Dice dice(9);
  const Image art = drawn<Rgba>({16, 32}, [&](Point p) { return p.x + p.y < 6 ? Rgba{} : dice.color(); });
  write("tree.png", art);
  const auto relief_with = [&](int tile_height, std::string_view look) {
    project = {};
    const std::string map = fmt::format(
        R"(<map orientation="orthogonal" width="3" height="4" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" name="tree" tilewidth="16" tileheight="{}"><image source="tree.png"/></tileset>)"
        R"(<layer name="Trees" width="3" height="4" {}><data encoding="csv">0,0,0,0,0,0,{},0,0,0,0,0</data></layer></map>)",
        tile_height, look, 1 | tiled::flip_x_bit);
    import_file(project, write(fmt::format("map-{}-{}.tmx", tile_height, look.size()), map), {}, cache);
    project.sheets.at(0).edit().painted["height"].fill({8, 8, 4, 4}, 251);
    return relief();
  };
  for (const int height : {16, 32}) {
    const Rect plain_place{0, 48 - height, 16, height};
    const auto plain = relief_with(height, "");
    EXPECT_EQ((plain.heights[plain_place.origin() + Point{5, 9}]), 250);
    for (const auto& [look, shift] :
         {std::pair{R"(tintcolor="#402010" opacity="0.3")", Point{}}, {R"(offsetx="5" offsety="-3")", Point{5, -3}}}) {
      const auto changed = relief_with(height, look);
      EXPECT_EQ(changed.heights.cropped(plain_place.moved(shift)), plain.heights.cropped(plain_place)) << look;
      EXPECT_TRUE(changed.slopes.cropped(plain_place.moved(shift)) == plain.slopes.cropped(plain_place)) << look;
    }
  }
}

TEST_F(Heights, AnImageLayerHasNoSeams) {
  write("wall.png", drawn<Rgba>({400, 240}, [](Point p) { return grey_of(5 * (p.x % 20) + 3 * (p.y % 40)); }));
  write("tiles.png", Image({16, 16}, white));
  import_file(project,
              write_map("room.tmx", Bitmap<Cell>({25, 15}), R"(<imagelayer><image source="wall.png"/></imagelayer>)"),
              {}, cache);
  project.settings = {{"height.source", "brightness"}, {"height.depth", 51}};
  EXPECT_THAT(relief().slopes.cropped({321, 201, 18, 38}).values(), testing::Each(ramp_slope));
}

TEST_F(Heights, APictureUsedAsARoomHasNoSeams) {
  project.rooms.emplace_back(Room{
      .id = "r", .map = write("room.png", drawn<Rgba>({40, 20}, [](Point p) { return grey_of(5 * p.x + 3 * p.y); }))});
  project.settings = {{"height.source", "brightness"}, {"height.depth", 51}};
  EXPECT_THAT(relief().slopes.values(), testing::Each(ramp_slope));
}

TEST_F(Heights, AFlippedActorsSlopesAreMirrored) {
  const Id sheet = add_ramp().id;
  add_room();
  add_actor(sheet, {0, 0}).flip_x = true;
  add_actor(sheet, {32, 0}).flip_y = true;
  const auto shape = relief();
  EXPECT_EQ((shape.slopes[{3, 3}]), (Slope{-256, 153}));
  EXPECT_EQ((shape.slopes[{35, 3}]), (Slope{256, -153}));
  EXPECT_EQ((shape.owners[{35, 3}]), std::ssize(room().actors) - 1);
  EXPECT_EQ((shape.owners[{20, 3}]), heights::SceneRelief::tile);
}

TEST_F(Heights, ABevelFacesOutwardAndPaintOverridesIt) {
  Sheet& sheet = add_sheet(write(
      "slab.png", drawn<Rgba>({16, 16}, [](Point p) { return Rect{2, 2, 12, 12}.contains(p) ? white : Rgba{}; })));
  sheet.settings["height.source"] = "bevel";
  const auto shape = relief();
  EXPECT_LT((shape.slopes[{2, 8}].normal().x), -0.5F);
  EXPECT_GT((shape.slopes[{8, 13}].normal().y), 0.5F);
  EXPECT_EQ((shape.heights[{8, 8}]), 255);
  EXPECT_EQ((shape.heights[{0, 0}]), 0);
  project.sheets[0].edit().painted["height"].fill({0, 0, 16, 16}, 41);
  EXPECT_EQ((relief().heights[{8, 8}]), 40);
  EXPECT_THAT(relief().slopes.values(), testing::Each(Slope{}));
}

TEST_F(Heights, LinkedPicturesGiveHeightsOrNormals) {
  add_sheet(write("art.png", Image({4, 4}, white))).settings["height.picture"] =
      Link{write("h.png", Image({4, 4}, grey_of(77)))};
  EXPECT_EQ((relief().heights[{1, 1}]), 77);
  // (0.6, 0.48, 0.64), as an engine would store it.
  project.settings["height.normal_map"] = Link{write("n.png", Image({4, 4}, {204, 189, 209, 255}))};
  const Normal up = relief().slopes[{1, 1}].normal();
  EXPECT_NEAR(up.x, 0.6, 0.01);
  EXPECT_NEAR(up.y, -0.48, 0.01);
  project.settings["height.green"] = "down";
  EXPECT_NEAR((relief().slopes[{1, 1}].normal().y), 0.48, 0.01);
}

TEST_F(Heights, ABadLinkIsAProblemAndTheBevelStandsIn) {
  add_sheet(write("art.png", Image({8, 8}, white)));
  const auto unlinked = relief().slopes;
  project.settings["height.normal_map"] = Link{write("small.png", Image({4, 8}, white))};
  EXPECT_THAT(heights::problems(scene()).at(0).message,
              AllOf(HasSubstr("small.png"), HasSubstr("4x8"), HasSubstr("8x8")));
  project.settings["height.normal_map"] = Link{folder / "gone.png"};
  EXPECT_EQ(heights::problems(scene()).at(0).fix->relink, folder / "gone.png");
  EXPECT_TRUE(relief().slopes == unlinked);
}

TEST(LevelBrushes, RaiseLowerSmoothAndFlatten) {
  const CellReader spike = [](Point p) -> Cell { return p == Point{} ? 181 : 21; };
  const auto after = [&](Touch touch, int strength, Point cell, int weight = 255) {
    return LevelBrush{touch, strength, 101}.applied(spike, {-5, -5, 11, 11}, cell, weight);
  };
  EXPECT_EQ(after(Touch::Raise, 50, {1, 0}), 21 + 64);
  EXPECT_EQ(after(Touch::Raise, 100, {}), 256);
  EXPECT_EQ(after(Touch::Lower, 100, {1, 0}), 1);
  EXPECT_EQ(after(Touch::Lower, 100, {}, 0), 181);
  EXPECT_EQ(after(Touch::Smooth, 100, {}), 21 + 160 / 4);
  EXPECT_EQ(after(Touch::Smooth, 100, {1, 1}), 21 + 160 / 16);
  EXPECT_EQ(after(Touch::Flatten, 50, {}), 141);
  EXPECT_EQ(soft_weight({4, 4, 1, 1}, {4, 4}), 255);
  EXPECT_EQ(soft_weight({0, 0, 8, 8}, {0, 0}), 0);
  EXPECT_EQ(soft_weight({0, 0, 8, 8}, {1, 3}), soft_weight({0, 0, 8, 8}, {4, 6}));
}

}  // namespace
}  // namespace sconce::test
