#include "core/formats/png.hpp"
#include "core/modes/light_settings.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

/// A white room in the dark, so that each pixel shows the light that falls on it.
struct LightMap : WorkshopTest {
  LightMap() {
    add_room();
    project.mode = "lightmap";
    project.settings = {
        {"lightmap.ambient", 0}, {"light.brightness", 255}, {"light.radius", 100}, {"light.falloff", "linear"}};
    add_light({120, 100});
  }
  Light& light() { return room().lights.front(); }
  int level(Point pixel, const View& view = {}) { return render(view)[pixel].g; }
};

TEST_F(LightMap, ARoundLightFollowsItsCurveAndItsStrength) {
  EXPECT_EQ(level({120, 100}), 255);
  EXPECT_EQ(level({144, 132}), 153);
  EXPECT_EQ(level({220, 100}), 0);
  light().strength = 5;
  EXPECT_EQ(level({228, 100}), 102);
  project.assets.emplace_back(Asset{"ring", "Ring", "curve", {{"curve.points", "0:0 50:200 100:0"}}});
  light().settings["light.falloff"] = "ring";
  EXPECT_EQ(level({120, 100}), 0);
  EXPECT_EQ(level({165, 100}), 100);
  light().on = false;
  EXPECT_EQ(level({165, 100}), 0);
}

TEST(Curves, AreNormalisedOrRefused) {
  EXPECT_EQ(lights::curve_points.parse(" 0:255   40:090 100:0"), SettingValue("0:255 40:90 100:0"));
  for (const char* bad : {"", "0:255", "5:255 100:0", "0:256 100:0", "0:9 50:9 50:8 100:0", "0:9 100", "0:9 101:0"})
    EXPECT_THAT(error_of([&] { lights::curve_points.parse(bad); }), HasSubstr("DISTANCE:LEVEL")) << bad;
}

TEST_F(LightMap, AConeLightsOnlyItsSpread) {
  light().settings = {{"light.shape", "cone"}, {"light.direction", 90}, {"light.spread", 90}};
  EXPECT_EQ(level({120, 140}), 153);
  EXPECT_GT(level({150, 140}), 0);
  EXPECT_EQ(level({162, 140}), 0);
  EXPECT_EQ(level({120, 60}), 0);
}

TEST_F(LightMap, APictureLightKeepsItsColoursAndTurns) {
  const Rgba red{200, 0, 0, 255};
  const Path picture =
      write("glass.png", drawn<Rgba>({20, 20}, [&](Point p) { return p.x >= 10 ? red : Rgba{255, 255, 255, 0}; }));
  light().settings = {{"light.shape", "picture"}, {"light.picture", Link{picture}}, {"light.radius", 20}};
  EXPECT_EQ(level({130, 100}), 200);
  project.settings["lightmap.technique"] = "colored";
  EXPECT_EQ((render()[{130, 100}]), red);
  EXPECT_EQ((render()[{110, 100}]), black);
  light().settings["light.direction"] = 270;
  EXPECT_EQ((render()[{110, 90}]), red);
  EXPECT_EQ((render()[{130, 110}]), black);
}

TEST_F(LightMap, AFlashFadesAndRepeats) {
  light().settings = {{"light.flash", 20}, {"light.flash_at", 5}, {"light.flash_every", 50}};
  const auto at = [&](int tick) { return level({120, 100}, {.tick = tick}); };
  EXPECT_THAT((std::array{at(4), at(5), at(15), at(25), at(55)}), testing::ElementsAre(0, 255, 63, 0, 255));
  light().settings["light.flash_every"] = 0;
  EXPECT_EQ(at(55), 0);
}

TEST_F(LightMap, FlickerStaysWithinItsShare) {
  light().settings["light.flicker"] = 40;
  std::set<int> levels;
  for (int tick = 0; tick < 200; tick += 3) levels.insert(number({120, 100}, "/light/level", {.tick = tick}));
  EXPECT_GT(levels.size(), 20);
  EXPECT_GE(*levels.begin(), 153);
}

TEST_F(LightMap, ACarriedBeamGoesAndTurnsWithThePlayer) {
  room().actors = {{.id = "hero", .position = {32, 32}}};
  light().settings = {{"light.carrier", "hero"}, {"light.shape", "cone"}, {"light.offset", Point{2, 0}}};
  EXPECT_EQ(level({82, 40}), 153);
  const View walked{.tick = 30, .input = "0-9:down"};
  EXPECT_EQ(level({42, 90}, walked), 153);
  EXPECT_EQ(level({82, 50}, walked), 0);
}

TEST_F(LightMap, OpaqueCellsCastShadowsAndHaveLitFaces) {
  room().painted["opaque"].set({9, 6}, 1);
  const Image open = render();
  room().settings["light.shadows"] = true;
  const Image shadowed = render();
  EXPECT_EQ((shadowed[{143, 100}]), (open[{143, 100}]));
  EXPECT_GT((shadowed[{150, 100}].g), 100);
  EXPECT_EQ((shadowed[{161, 100}]), black);
  // The lower edge of the shadow runs from the light through the cell's corner at 144,112.
  EXPECT_EQ((shadowed[{190, 131}]), black);
  EXPECT_EQ((shadowed[{190, 138}]), (open[{190, 138}]));
  light().position = {150, 110};
  EXPECT_EQ(level({150, 150}), 153) << "a light on a wall shines out of it";
  room().painted.clear();
  light().position = {120, 100};
  EXPECT_TRUE(render() == open);
}

TEST_F(LightMap, PaintedLightIsAddedAndBlended) {
  room().lights.clear();
  project.settings["lightmap.ambient"] = 20;
  room().painted["lightmap.light"].fill({0, 0, 4, 4}, 161);
  EXPECT_THAT((std::array{level({0, 0}), level({13, 5}), level({15, 5}), level({16, 5}), level({18, 5})}),
              testing::ElementsAre(180, 180, 120, 80, 20));
  EXPECT_EQ(number({5, 5}, "/light/painted"), 160);
}

TEST_F(LightMap, IndexedArtKeepsItsPaletteAndTakesTheNearestEntry) {
  Palette greys;
  for (int i = 0; i < 16; ++i)
    greys.push_back({static_cast<std::uint8_t>(255 - 17 * i), static_cast<std::uint8_t>(255 - 17 * i),
                     static_cast<std::uint8_t>(255 - 17 * i), 255});
  room().map = write("grey.png", Bitmap<std::uint8_t>({256, 224}, 0), greys);
  room().layers.clear();
  const Image exact = render();
  project.settings["lightmap.technique"] = "indexed";
  const Image indexed = render();
  for (const Point p : Points(Rect{120, 100, 90, 1})) {
    ASSERT_EQ(indexed[p].r % 17, 0);
    ASSERT_NEAR(indexed[p].r, exact[p].r, 9);
  }
}

TEST_F(LightMap, ArtOfManyColoursIsReducedTo256) {
  room().map = write("many.png", drawn<Rgba>({64, 64}, [](Point p) {
                       return Rgba{static_cast<std::uint8_t>(4 * p.x), static_cast<std::uint8_t>(4 * p.y), 90, 255};
                     }));
  room().layers.clear();
  project.settings = {{"lightmap.technique", "indexed"}, {"lightmap.ambient", 255}};
  const Image image = render();
  EXPECT_EQ(std::set(image.values().begin(), image.values().end()).size(), 255);
  for (const Point p : Points(image.size())) ASSERT_NEAR(image[p].g, 4 * p.y, 32) << p;
}

TEST_F(LightMap, DepthReducesThePicture) {
  project.settings["lightmap.depth"] = "16";
  EXPECT_EQ((render()[{144, 132}]), (Rgba{156, 154, 156, 255}));
  project.settings["lightmap.depth"] = "15";
  EXPECT_EQ((render()[{144, 132}]), (Rgba{156, 156, 156, 255}));
}

TEST_F(LightMap, ViewsShowTheMapItsContoursAndClipping) {
  const Image map = render();
  room().settings["lightmap.actors_only"] = true;
  EXPECT_TRUE(render({.show = "light"}) == map);
  EXPECT_TRUE(read_png(exported("lightmap-png").begin()->second).colors == map);
  const Image lines = render({.show = "alignment"});
  EXPECT_EQ(std::count(&lines[{120, 100}], &lines[{240, 100}], white), 120 - 4);
  room().settings = {{"lightmap.technique", "additive"}};
  const Image clipping = render({.show = "clipping"});
  EXPECT_NE((clipping[{200, 100}]), white);
  EXPECT_EQ((clipping[{230, 100}]), white);
}

TEST_F(LightMap, WhatALightNamesAndCannotHaveIsAProblem) {
  light().settings = {{"light.carrier", "ghost"},
                      {"light.falloff", "gone"},
                      {"light.shape", "picture"},
                      {"light.picture", Link{folder / "lost.png"}}};
  EXPECT_THAT(problems(),
              AllOf(HasSubstr("no actor \"ghost\""), HasSubstr("no curve \"gone\""), HasSubstr("lost.png")));
  EXPECT_THAT(error_of([&] { render(); }), HasSubstr("lost.png"));
  Image in_editor;
  const Scene open = make_scene(room_stage(project, project.rooms[0], cache));
  find_mode("lightmap")->render(open, {120, 100, 1, 1}, in_editor);
  EXPECT_EQ(in_editor[{}].r, 255) << "the editor shows a round light in its place";
  EXPECT_THAT(error_of([&] { exported("lightmap-png"); }), HasSubstr("lost.png"));
}

struct Foundry : WorkshopTest {
  Foundry() { project = open_project(source_file("projects/foundry/foundry.sconce.json")); }
};

TEST_F(Foundry, AnyAreaIsThatPartOfTheWholeInEveryTechniqueAndView) {
  EXPECT_EQ(problems(), "");
  Dice dice(8);
  std::vector<View> views{{.show = "light"},
                          {.show = "alignment"},
                          {.show = "clipping"},
                          {.mode = "bump"},
                          {.mode = "bump", .assignments = {"bump.exact=true"}},
                          {.mode = "bump", .assignments = {"bump.keep_palette=true"}}};
  for (const std::string_view technique : vocabulary().find_setting("lightmap.technique")->choices)
    views.push_back({.assignments = {"lightmap.technique=" + std::string(technique)}});
  for (const View& view : views) {
    const Shot shot(project, view, cache);
    const Rect bounds{-20, -20, 360, 264};
    Image whole;
    Image part;
    shot.mode().render(shot.scene(7), bounds, whole);
    for (int round = 0; round < 12; ++round) {
      const Rect area = Rect::spanning(dice.point_in(bounds), dice.point_in(bounds));
      shot.mode().render(shot.scene(7), area, part);
      ASSERT_TRUE(part == whole.cropped(area.moved({20, 20}))) << "view " << &view - views.data();
    }
  }
}

}  // namespace
}  // namespace sconce::test
