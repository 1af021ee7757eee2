#include "core/base/noise.hpp"
#include "core/modes/pce/screen_light.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using PceTiles = WorkshopTest;

TEST_F(PceTiles, FourTilesAwayIsTwoPalettesAlong) {
  add_room();
  add_light({6 * 16, 7 * 16});
  EXPECT_EQ(number({128, 144}, "/tile/distance"), 4);
  EXPECT_EQ(number({128, 144}, "/tile/palette"), 2);
  EXPECT_EQ(fact({128, 144}, "/summary"), R"("4 tiles from \"torch\": palette 2, 9 darker")");
}

TEST_F(PceTiles, ADropOfThreeLowersThePalettesByThreeSixNine) {
  add_room();
  add_light({0, 0});
  const std::array offsets{-3, -6, -6, -9, -9, -12};
  for (int tile = 0; tile < 6; ++tile) EXPECT_EQ(number({tile * 16, 0}, "/tile/offset"), offsets[tile]);
}

TEST_F(PceTiles, FlickerOfTenStaysInZeroToNineAndNeverDrifts) {
  add_room({16, 14}, rgb3(4, 4, 4)).settings = {{"pce.flicker", 10}, {"pce.flicker_hold", 1}, {"pce.drop", 0}};
  const Shot shot(project, {}, cache);
  const pce::Tuning tuning = pce::tuning_of(shot.stage(), {});
  std::map<int, int> counts;
  std::array<int, 10> sums{};
  for (int tick = 0; tick < 100'000; ++tick) {
    ++counts[tuning.flicker_at(tick)];
    sums[tick / 10'000] += tuning.flicker_at(tick);
  }
  EXPECT_EQ(counts.size(), 10);
  EXPECT_EQ(counts.begin()->first, 0);
  EXPECT_EQ(counts.rbegin()->first, 9);
  for (const int sum : sums) EXPECT_NEAR(sum / 10'000.0, 4.5, 0.05);
  for (int tick = 99'980; tick < 100'000; ++tick)
    EXPECT_EQ((shot.render(tick)[{}]), tuning.flicker_at(tick) < 4 ? rgb3(4, 4, 4) : rgb3(5, 5, 5));
}

TEST_F(PceTiles, FlickerIsHeldAndFollowsItsShiftRegister) {
  add_room().settings = {{"pce.flicker", 64}, {"pce.seed", 77}};
  std::uint8_t state = 77;
  for (int draw = 0; draw < 300; ++draw, state = next_noise(state)) {
    ASSERT_EQ(number({}, "/flicker", {.tick = draw * 4 + draw % 4}), state / 4);
  }
}

TEST_F(PceTiles, RandomRoomsFollowTheFormulaOnEveryTile) {
  Dice dice(11);
  add_room({32, 14}, rgb3(6, 3, 1));
  for (int round = 0; round < 30; ++round) {
    const int overall = dice.between(-20, 40);
    const int drop = dice.between(0, 9);
    room().settings = {{"pce.overall", overall}, {"pce.drop", drop}};
    room().lights.clear();
    for (int i = dice.between(0, 4); i > 0; --i) {
      Light& light = add_light(dice.point_in({0, 0, 512, 224}));
      light.on = dice.between(0, 4) > 0;
      light.strength = dice.between(-3, 3);
      light.settings["pce.spill"] = dice.coin();
    }
    const Image image = render();
    for (const Point tile : Points(Size{16, 14})) {
      std::optional<int> d;
      for (const Light& light : room().lights) {
        if (!light.on || (light.position.x >= 256 && !std::get<bool>(light.settings.at("pce.spill")))) continue;
        d = std::min(d.value_or(99), std::max(0, std::abs(tile.x - light.position.x / 16) +
                                                     std::abs(tile.y - light.position.y / 16) - light.strength));
      }
      const int offset = overall - drop * (std::min(15, (d.value_or(0) + 1) / 2) + 1);
      const auto channel = [&](int c) {
        return static_cast<std::uint8_t>(std::lround(std::clamp((8 * c + 4 + offset) >> 3, 0, 7) * 255.0 / 7));
      };
      ASSERT_EQ((image[{tile.x * 16 + 15, tile.y * 16}]), (Rgba{channel(6), channel(3), channel(1), 255}));
    }
  }
}

TEST_F(PceTiles, APaintedPaletteSurvivesMovingTheLight) {
  add_room().painted["pce.palette"].set({3, 3}, 10);
  add_light({48, 48});
  EXPECT_EQ(number({50, 50}, "/tile/palette"), 9);
  room().lights[0].position = {200, 200};
  EXPECT_EQ(number({50, 50}, "/tile/palette"), 9);
}

TEST_F(PceTiles, AScreenOverridesItsRoomAndTheLastIsPadded) {
  add_room({20, 14}).screens = {{{1, 0}, {{"pce.overall", -16}}}};
  EXPECT_EQ((render()[{}]), white);
  const Image second = render({.camera = Point{300, 10}});
  EXPECT_EQ(second.size(), (Size{256, 224}));
  EXPECT_EQ((second[{63, 0}]), rgb3(5, 5, 5));
  EXPECT_EQ((second[{64, 0}]), black);
}

TEST_F(PceTiles, IndexedTilesKeepTheirIndicesAndIndexZeroIgnoresLight) {
  Palette palette(16, Rgba{200, 100, 63, 255});
  palette[0] = rgb3(2, 2, 5);
  write("tiles.png", drawn<std::uint8_t>({16, 16}, [](Point p) { return p.x; }), palette);
  project = open_input(write_map("a.tmx", Bitmap<Cell>({16, 14}, 1)), cache);
  for (int x = 0; x < 16; ++x) EXPECT_EQ(number({x, 0}, "/tile/index"), x);
  EXPECT_EQ((render()[{1, 0}]), rgb3(6, 3, 1));
  room().settings["pce.overall"] = -16;
  EXPECT_EQ((render()[{0, 0}]), rgb3(2, 2, 5));
  EXPECT_THAT(problems(), HasSubstr("index 0"));
  room().settings["pce.keep_indices"] = false;
  EXPECT_EQ((render()[{0, 0}]), rgb3(0, 0, 3));
}

TEST_F(PceTiles, TooManyColoursAreFittedAndReportedWithTheirPlace) {
  write("tiles.png", drawn<Rgba>({32, 16}, [](Point p) { return p.x < 16 ? white : rgb3(p.x % 8, p.y % 4, 2); }));
  project =
      open_input(write_map("a.tmx", drawn<Cell>({16, 14}, [](Point p) { return p == Point{3, 2} ? 2 : 1; })), cache);
  const Image image = render();
  EXPECT_EQ(std::set(image.values().begin(), image.values().end()).size(), 15);
  EXPECT_THAT(problems(), HasSubstr("at 48,32: the tiles would need 33 hardware colours and 15 fit"));
}

TEST_F(PceTiles, PaintedTilesStayPutWhenTheTilesetIsWidened) {
  const auto tileset = [](int columns) {
    return drawn<Rgba>({16 * columns, 32}, [](Point p) { return rgb3(p.x / 16, p.y / 16, 7); });
  };
  add_sheet(write("set.png", tileset(2)), {16, 16}).is_tileset = true;
  project.rooms.emplace_back(Room{.id = "a", .layers = {{.id = "l", .sheet = "set"}}});
  room().layers[0].tiles.set({}, TileLayer::tile_cell({1, 1}));
  EXPECT_EQ((render()[{}]), rgb3(1, 1, 7));
  write("set.png", tileset(5));
  EXPECT_TRUE(cache.refresh());
  EXPECT_EQ((render()[{}]), rgb3(1, 1, 7));
}

}  // namespace
}  // namespace sconce::test
