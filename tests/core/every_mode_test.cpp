#include "core/modes/modes.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

struct EveryMode : WorkshopTest, testing::WithParamInterface<std::string_view> {
  void SetUp() override {
    project = open_project(source_file("projects/dungeon/dungeon.sconce.json"));
    project.mode = GetParam();
  }
};

TEST_P(EveryMode, AnyAreaIsThatPartOfTheWholePicture) {
  Dice dice(14);
  const Scene now = scene({.room = "cistern", .tick = 37});
  const Mode& mode = *find_mode(GetParam());
  const Rect bounds = now.stage->tiles.bounds();
  Image whole;
  Image part;
  mode.render(now, bounds, whole);
  for (int round = 0; round < 25; ++round) {
    const Rect area = Rect::spanning(dice.point_in(bounds), dice.point_in(bounds));
    mode.render(now, area, part);
    ASSERT_EQ(part, whole.cropped(area));
  }
}

TEST_P(EveryMode, WhatIsPreparedNeverGoesStale) {
  Dice dice(15);
  room().layers.push_back({.id = "extra", .sheet = "tiles"});
  for (int round = 0; round < 8; ++round) {
    render();
    room().layers.back().tiles.set(dice.point_in({0, 0, 16, 14}), TileLayer::tile_cell(dice.point_in({0, 0, 8, 20})));
    room().lights[0].position = dice.point_in({0, 0, 256, 224});
    for (const LayerSpec* layer : find_mode(GetParam())->info.layers) {
      PaintedLayers& painted = layer->owner == Owner::Room ? room().painted : edit_id(project.sheets, "hero")->painted;
      painted[std::string(layer->key)].fill(Rect::at(dice.point_in({0, 0, 12, 12}), {4, 4}),
                                            dice.between(1, static_cast<int>(layer->values.size())));
    }
    ArtCache cold;
    ASSERT_EQ(render(), Shot(project, {}, cold).render(0));
  }
}

TEST_P(EveryMode, RearrangingTheSameTilesLeavesNothingStale) {
  Dice dice(16);
  room().map.clear();
  room().cells = {36, 18};
  room().layers = {{.id = "back", .sheet = "tiles"}, {.id = "front", .sheet = "tiles"}};
  const auto any_tile = [&] { return TileLayer::tile_cell(dice.point_in({0, 0, 2, 2})); };
  for (const Point p : Points(room().cells)) room().layers[0].tiles.set(p, any_tile());
  const Mode& mode = *find_mode(GetParam());
  const auto seen_with = [&](ArtCache& art) {
    const Scene now = Shot(project, {}, art).scene(0);
    Image image;
    mode.render(now, now.stage->tiles.bounds(), image);
    return std::pair{image, mode.check(now)};
  };
  for (int round = 0; round < 8; ++round) {
    const Rect area = Rect::at(dice.point_in(Rect::of(room().cells)), {3, 3});
    room().layers[round % 2].tiles.fill(area, round % 3 == 2 ? 0 : any_tile() | (dice.coin() ? tiled::flip_x_bit : 0));
    room().layers[1].visible = round != 4;
    if (round == 6) std::swap(room().layers[0].tiles, room().layers[1].tiles);
    ArtCache cold;
    ASSERT_TRUE(seen_with(cache) == seen_with(cold)) << round;
  }
}

TEST_P(EveryMode, ASheetRendersAsItsFrame) {
  const Image frame = render({.sheet = "golem", .index = 2});
  EXPECT_EQ(frame.size(), (Size{32, 32}));
  EXPECT_EQ((frame[{0, 0}].a), 0);
  EXPECT_EQ((frame[{16, 16}].a), 255);
}

TEST_P(EveryMode, PixelsRepeatAndSurviveTheJsonRoundTrip) {
  for (const char* name : {"abbey", "dungeon", "foundry", "lantern", "overworld"}) {
    project = open_project(source_file("projects") / name / (name + std::string(project_suffix)));
    project.mode = GetParam();
    if (project.rooms.empty()) continue;
    const View view{.tick = 45, .input = "0-20:down"};
    const Image first = render(view);
    EXPECT_GT(std::set(first.values().begin(), first.values().end()).size(), 4) << name << " shows next to nothing";
    save_project(project, folder / "copy.sconce.json");
    const Project copy = open_project(folder / "copy.sconce.json");
    EXPECT_EQ(copy, project) << name;
    ArtCache cold;
    EXPECT_EQ(Shot(copy, view, cold).render(view.tick), first) << name;
  }
}

TEST_P(EveryMode, ADraggedLightChangesTheLitPicture) {
  const Image before = render();
  room().lights[0].position = {30, 150};
  EXPECT_EQ(render() != before, GetParam() != "none");
}

INSTANTIATE_TEST_SUITE_P(All, EveryMode, testing::ValuesIn(vocabulary().modes),
                         [](const auto& named) { return std::string(named.param); });

}  // namespace
}  // namespace sconce::test
