#include <fmt/format.h>

#include "core/modes/pce/patterns.hpp"
#include "core/modes/pce/screen.hpp"
#include "core/modes/pce/settings.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/console/beetle.hpp"
#include "tests/console/random_room.hpp"

namespace sconce::test {
namespace {

struct PceRom : ConsoleTest {
  void open_dungeon() { project = open_project(source_file("projects/dungeon/dungeon.sconce.json")); }

  Comparison play(const View& view, int ticks) {
    Beetle beetle(export_rom("pce-rom", view));
    return compare(beetle, project, view, cache, ticks);
  }

  /// Builds a program for ca65 beside the pce-raw export.
  Path assemble(const std::string& source) {
    for (const auto& [name, bytes] : exported("pce-raw")) write(name, bytes);
    EXPECT_EQ(failure_of("ca65 " + source + " -o game.o && ld65 -C boot.cfg game.o -o game.pce"), "");
    return folder / "game.pce";
  }

  int screen_changes(const View& view, int ticks) {
    const Shot shot(project, view, cache);
    int changes = 0;
    for (int tick = 1; tick < ticks; ++tick)
      changes += int{pce::current_screen(shot.scene(tick)) != pce::current_screen(shot.scene(tick - 1))};
    return changes;
  }

  void add_random_sheets(Dice& dice) {
    for (int i = 0; i < 5; ++i) {
      const Size frame = dice.coin() ? Size{16, 16} : Size{dice.between(2, 40), dice.between(2, i == 4 ? 70 : 40)};
      Settings& settings = random_sprite(*this, dice, frame, dice.between(2, 15)).settings;
      if (dice.coin()) settings["pce.mask"] = "2x2";
      if (dice.between(0, 2) == 0) settings.insert({{"pce.gradient", "@1"}, {"pce.second_gradient", "@2"}});
    }
  }

  /// Four screens, with the player and most of the action where they meet.
  void make_random_room(Dice& dice, int seed) {
    const Size tile = std::array{Size{16, 16}, Size{8, 8}, Size{24, 12}}[seed % 3];
    project.rooms.emplace_back(
        Room{.id = "room",
             .name = "Room",
             .cells = {dice.between(300, 512) / tile.width, dice.between(260, 448) / tile.height},
             .tile = tile});
    // So many different tiles that each screen has to be loaded by itself.
    const Id tileset = random_layer(*this, dice, seed % 4 == 0 ? 30 : 3, 5).sheet;
    random_walls(room(), dice);
    add_random_sheets(dice);
    const Rect middle{256 - 70, 224 - 50, 120, 80};
    for (int i = 0; i < 7; ++i) {
      const Id sheet = i == 6 ? tileset : project.sheets[dice.between(1, i == 0 ? 4 : 5)]->id;
      random_actor(*this, dice, sheet, i == 0 ? Rect{256 - 16, 224 - 16, 12, 12} : middle);
    }
    for (int i = dice.between(0, 5); i > 0; --i) {
      Light& light = add_light(dice.point_in(dice.coin() ? middle : Rect{0, 0, 512, 448}));
      light.strength = dice.between(-3, 6);
      light.on = dice.between(0, 5) > 0;
      light.settings["pce.spill"] = dice.coin();
    }
    for (int i = 0; i < 40; ++i) room().painted["pce.palette"].set(dice.point_in({10, 9, 12, 10}), dice.between(1, 16));
    for (int i = 0; i < 9; ++i)
      room().painted["pce.fine_palette"].set(dice.point_in({32, 24, 8, 8}), dice.between(1, 16));
    room().painted["opaque"] = room().painted["solid"];
    room().settings["pce.ramp"] = std::string(pce::settings::ramp.choices[seed % 3]);
    const std::vector<Color9> colors = pce::base_colors(scene());
    room().settings["pce.glowing"] = pce::colors_text({colors[1], colors.back()});
    pce::ShadeEdits edits;
    for (const Color9 color : colors) edits[{color, dice.between(-4, 2)}] = Color9::from(dice.color());
    room().settings["pce.shades"] = pce::edits_text(edits);
    for (const Point place : Points(Size{2, 2})) {
      const int wild = dice.coin() ? 64 : 12;
      room().screens.push_back({place,
                                {{"pce.overall", dice.between(-wild / 4, wild)},
                                 {"pce.drop", dice.between(0, wild / 3)},
                                 {"pce.flicker", dice.between(0, wild)},
                                 {"pce.flicker_hold", dice.between(1, 7)},
                                 {"pce.seed", dice.between(1, 255)},
                                 {"pce.falloff", dice.coin() ? "round" : "diamond"},
                                 {"pce.walls", dice.between(0, 9)},
                                 {"pce.cell", dice.coin() ? 8 : 16},
                                 {"pce.hud_palettes", dice.between(0, 8)},
                                 {"pce.relief", dice.between(0, dice.coin() ? 64 : 16)},
                                 {"pce.anchor", dice.coin() ? "corner" : "centre"}}});
    }
  }
};

TEST_F(PceRom, TheExampleEqualsThePreviewOnConsecutiveFrames) {
  open_dungeon();
  for (const char* id : {"hall", "crypt"}) {
    const auto [difference, dark_frames] =
        play({.room = id, .input = "5-40:up,41-60:up+left,70-130:right,131-150:down"}, 160);
    EXPECT_EQ(difference, "") << id;
    EXPECT_EQ(dark_frames, 0) << id;
  }
}

TEST_F(PceRom, SoDoesTheMegaDriveExample) {
  project = open_project(source_file("projects/abbey/abbey.sconce.json"));
  EXPECT_EQ(play({.mode = "pce", .input = "0-99:right"}, 100).difference, "");
}

TEST_F(PceRom, ThePictureStaysOnBetweenScreensThatShareVram) {
  open_dungeon();
  edit_id(project.rooms, "cistern")->actors.front().position = {230, 104};
  const View view{.room = "cistern", .input = "0-39:right,50-99:left"};
  ASSERT_EQ(screen_changes(view, 100), 2);
  const auto [difference, dark_frames] = play(view, 100);
  EXPECT_EQ(difference, "");
  EXPECT_EQ(dark_frames, 0);
}

TEST_F(PceRom, OneAlteredColourIsNoticed) {
  open_dungeon();
  std::string rom = read_file(export_rom("pce-rom"));
  const pce::Screen screen = pce::build_screen(scene(), {});
  const Point pixel{128, 112};
  const int index = (*pce::screen_indices(*scene().stage, {}))[pixel];
  const std::size_t palettes = rom.find(pce::palette_bytes(screen.tile_palettes));
  ASSERT_NE(palettes, std::string::npos);
  rom[palettes + 2 * (screen.light.tile_at(pixel).palette * 16 + index)] ^= 1;
  Beetle beetle(write("altered.pce", rom));
  EXPECT_THAT(compare(beetle, project, {}, cache, 100).difference,
              AllOf(HasSubstr("tick 0"), HasSubstr("pixels differ")));
}

TEST_F(PceRom, SelectStartsTheNextRoomAtTickZero) {
  open_dungeon();
  Beetle beetle(export_rom("pce-rom", {.room = "crypt"}));
  for (const char* id : {"crypt", "cistern", "hall"}) {
    EXPECT_EQ(compare(beetle, project, {.room = id, .input = "3-20:left"}, cache, 20).difference, "") << id;
    beetle.frame({.next_room = true});
  }
}

TEST_F(PceRom, RandomRoomsEqualThePreview) {
  constexpr int ticks = 150;
  int changes = 0;
  int dark_frames = 0;
  for (int seed = 0; seed < 16; ++seed) {
    Dice dice(seed);
    project = {};
    cache = {};
    make_random_room(dice, seed);
    const View view{.input = random_walk(dice, ticks, 20)};
    const Comparison result = play(view, ticks);
    EXPECT_EQ(result.difference, "") << "seed " << seed;
    changes += screen_changes(view, ticks);
    dark_frames += result.dark_frames;
  }
  EXPECT_GT(changes, 16);
  EXPECT_GT(dark_frames, 0);
}

TEST_F(PceRom, AFullLineDropsTheSameCellsAndTheRoomsEdgesStopThePlayer) {
  Dice dice(1);
  add_room({16, 3});
  add_light({100, 20});
  const Id player = random_sprite(*this, dice, {40, 20}, 7).id;
  const Id wide = random_sprite(*this, dice, {48, 24}, 7).id;
  add_actor(player, {-30, -10});
  for (int i = 0; i < 9; ++i) random_actor(*this, dice, wide, {i * 32 - 24, 0, 1, 30});
  ASSERT_THAT(problems(), HasSubstr("sprite cells on a line"));
  EXPECT_EQ(play({.input = "0-9:up+left,10-59:down+right,60-99:up+left,100-330:right"}, 330).difference, "");
}

TEST_F(PceRom, ARoomNeedsNoPlayerAndNoLight) {
  add_room();
  EXPECT_EQ(play({.input = "0-9:right"}, 10).difference, "");
}

TEST_F(PceRom, TheCa65ExampleEqualsThePreview) {
  open_dungeon();
  // It has one actor, and no animation.
  room().actors = {{.id = "golem", .name = "Golem", .sheet = "golem", .frame = {2, 0}, .position = {100, 110}}};
  Beetle beetle(assemble("example.s"));
  EXPECT_EQ(compare(beetle, project, {.input = "2-12:right,13-20:down"}, cache, 30).difference, "");
}

TEST_F(PceRom, SixteenLitSpritesCostAtMost17PercentOfTheWorstFrame) {
  open_dungeon();
  // From a corner, the light is often beyond the tables' reach on both axes, which is the slowest path.
  room().lights = {{.id = "torch", .name = "Torch", .position = {250, 220}}};
  write("cost.s", read_file(source_file("tests/console/pce_cost.s")));
  for (const char* mask : {"3x3", "2x2"}) {
    project.settings["pce.mask"] = mask;
    Beetle beetle(assemble("cost.s"));
    for (int frame = 0; frame < 540; ++frame) beetle.frame({});
    ASSERT_GE(beetle.word_at(0x3004), 256);
    const double share = 1 - static_cast<double>(beetle.word_at(0x3002)) / beetle.word_at(0x3000);
    fmt::print("With a {} mask the worst frame cost {:.2f}%, or {:.0f} cycles.\n", mask, 100 * share, 119'665 * share);
    EXPECT_LE(share, 0.17);
    // The upload alone takes 6%.
    EXPECT_GT(share, 0.06);
  }
}

}  // namespace
}  // namespace sconce::test
