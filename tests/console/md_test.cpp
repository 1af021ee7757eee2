#include <fmt/format.h>

#include "core/modes/md/vram.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/console/blastem.hpp"
#include "tests/console/random_room.hpp"

namespace sconce::test {
namespace {

struct MdRom : ConsoleTest {
  MdRom() { project.mode = "md"; }
  void open_abbey() { project = open_project(source_file("projects/abbey/abbey.sconce.json")); }

  /// Runs the rooms one after another in one ROM, each with its keys.
  void expect_equal_rooms(const std::vector<View>& views, int ticks) {
    BlastEm blastem(export_rom("md-rom", views.front()));
    for (const View& view : views) {
      blastem.width = render(view).size().width;
      const auto [difference, dark_frames] = compare(blastem, project, view, cache, ticks);
      EXPECT_EQ(difference, "") << view.room;
      EXPECT_EQ(dark_frames, 0) << view.room;
      blastem.frame({.next_room = true});
    }
  }

  /// It becomes the first room, which the workshop edits.
  void add_blank_room(const Id& id, Size cells, Size tile) {
    project.rooms.insert(project.rooms.begin(), Room{.id = id, .name = id, .cells = cells, .tile = tile});
  }

  void paint_randomly(Dice& dice, const char* layer, Rect area, int strokes, int largest) {
    for (int i = 0; i < strokes; ++i)
      room().painted[layer].fill(Rect::at(dice.point_in(area), {dice.between(1, largest), dice.between(1, largest)}),
                                 dice.between(1, 2));
  }

  void add_random_planes(Dice& dice, int seed) {
    for (const char* plane : {"b", "a", "window"}) {
      Settings& settings = random_layer(*this, dice, 3, 40).settings;
      settings["md.plane"] = plane;
      if (dice.coin()) continue;
      settings["md.parallax"] = Factors{dice.between(-800, 800) / 100.0, dice.between(-800, 800) / 100.0};
      settings["md.scroll"] = dice.point_in({-999, -999, 2000, 2000});
    }
    // The console garbles plane A beside a window on the left.
    room().settings["md.window"] = Point{dice.between(-4, -1), dice.between(-4, 4)};
    if (seed % 3 == 0) {
      room().layers.pop_back();
      room().settings.erase("md.window");
    }
    if (seed % 4 == 1) return;
    for (const char* layer : {"md.priority_a", "md.priority_b", "md.priority_window"})
      paint_randomly(dice, layer, {0, 0, 80, 60}, 60, 9);
  }

  void add_random_room(Dice& dice, int seed) {
    const Size tile = std::array{Size{16, 16}, Size{8, 8}, Size{24, 16}}[seed % 3];
    const Size size = seed == 5 ? Size{200, 150} : Size{dice.between(500, 700), dice.between(400, 500)};
    add_blank_room(fmt::format("seed{}", seed), {size.width / tile.width, size.height / tile.height}, tile);
    room().settings = {
        {"md.width", dice.coin() ? 320 : 256}, {"md.shadow", seed != 2}, {"md.backdrop", dice.between(0, 63)}};
    add_random_planes(dice, seed);
    random_walls(room(), dice);
    add_light(dice.point_in(Rect::of(size)));
    // A crowd of thin actors in a band passes the limits on sprites, but not that on a line's pixels.
    const bool crowded = seed % 2 == 1;
    if (!crowded) paint_randomly(dice, "md.operators", Rect::of(size), 12, 40);
    paint_randomly(dice, "md.sprite_priority", Rect::of(size).cells({16, 16}), 200, 2);
    if (seed % 5 == 4) return;

    std::vector<Id> sheets;
    for (int i = 0; i < 3; ++i) {
      Sheet& sheet = random_sprite(*this, dice, {dice.between(4, crowded ? 8 : 44), dice.between(4, 44)}, 8);
      if (i == 1) sheet.painted["md.operators"].fill({0, 0, 400, 400}, dice.between(1, 2));
      sheets.push_back(sheet.id);
    }
    random_actor(*this, dice, sheets[0], Rect::at(Rect::of(size).centre(), {9, 9}));
    const Rect crowd = !crowded ? Rect::of(size) : Rect{size.width / 2 - 200, size.height / 2 - 60, 400, 70};
    for (int i = crowded ? 110 : 24; i > 0; --i)
      random_actor(*this, dice, sheets[dice.between(0, 2)], crowd).settings["md.priority"] = dice.coin();
  }

  /// More frames than VRAM holds.
  void add_long_animations(int actors, Size frame) {
    Dice dice(1);
    add_blank_room(fmt::format("with{}", actors), {60, 50}, {16, 16});
    random_layer(*this, dice, 19, 0);
    for (int i = 0; i < actors; ++i) {
      Sheet& sheet = random_sprite(*this, dice, frame, 8);
      for (Animation& animation : sheet.animations) {
        animation.ticks_per_frame = 1;
        for (const Point place : Points(Size{4, 4})) animation.frames.push_back(place);
      }
      add_actor(sheet.id, {300 + 30 * i, 130 + 25 * i}).animation = "idle";
    }
  }
};

TEST_F(MdRom, TheExampleEqualsThePreviewAndStartGoesThroughItsRooms) {
  open_abbey();
  std::vector<View> views;
  views.reserve(project.rooms.size());
  for (const auto& room : project.rooms)
    views.push_back({.room = room->id, .input = "3-50:right,51-70:up+right,75-99:down+left"});
  std::ranges::rotate(views, views.begin() + 1);
  expect_equal_rooms(views, 100);
}

TEST_F(MdRom, SoDoesThePcEngineExample) {
  project = open_project(source_file("projects/dungeon/dungeon.sconce.json"));
  expect_equal_rooms({{.mode = "md", .room = "cistern", .input = "0-79:right,80-99:up"}}, 100);
}

TEST_F(MdRom, OneAlteredColourIsNoticed) {
  open_abbey();
  std::string rom = read_file(export_rom("md-rom"));
  std::vector<std::uint16_t> cram;
  for (const Color9 color : md::setup_of(scene())->colors->cram) cram.push_back(md::cram_word(color));
  const std::size_t place = rom.find(md::word_bytes(cram));
  ASSERT_NE(place, std::string::npos);
  rom[place + 2 * 2] ^= 2;
  BlastEm blastem(write("altered.md", rom));
  EXPECT_THAT(compare(blastem, project, {}, cache, 100).difference,
              AllOf(HasSubstr("tick 0"), HasSubstr("pixels differ")));
}

TEST_F(MdRom, RandomRoomsEqualThePreview) {
  std::vector<View> views;
  // The last two have sprites across the bottom edge that BlastEm would repeat on the first line.
  for (const int seed : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 58, 62}) {
    Dice dice(seed);
    add_random_room(dice, seed);
    views.insert(views.begin(), {.room = room().id, .input = random_walk(dice, 100, 30)});
  }
  EXPECT_THAT(problems(), AllOf(HasSubstr("sprites on a line"), HasSubstr("hardware sprites")));
  expect_equal_rooms(views, 100);
}

TEST_F(MdRom, APlayerOutsideTheRoomWalksInAndItsEdgesStopIt) {
  Dice dice(2);
  add_blank_room("room", {5, 4}, {16, 16});
  for (const char* plane : {"b", "window"}) random_layer(*this, dice, 3, 40).settings["md.plane"] = plane;
  room().settings["md.window"] = Point{2, 1};
  paint_randomly(dice, "md.sprite_priority", {0, 0, 5, 4}, 12, 1);
  const Id player = random_sprite(*this, dice, {40, 20}, 7).id;
  add_actor(player, {-30, -15});
  expect_equal_rooms({{.input = "0-9:up+left,10-89:down+right,90-149:up+left"}}, 150);
}

// BlastEm draws the last row of a sprite that a full line cut short once more, on a later line. Here that row is clear.
TEST_F(MdRom, ALineOutOfPixelsDropsTheSameColumns) {
  add_room({20, 14});
  add_sheet(write("wide.png", drawn<Rgba>({24, 16}, [&](Point p) { return p.y < 15 ? rgb3(p.x / 3, 7, 0) : Rgba{}; })));
  for (int i = 0; i < 14; ++i) add_actor("wide", {i * 22 + 30, 100}).flip_x = i % 2 == 0;
  add_actor("wide", {-20, 100});
  room().actors[0].position.x = 0;
  ASSERT_THAT(problems(), HasSubstr("sprite pixels on a line"));
  expect_equal_rooms({{.input = "0-29:right"}}, 30);
  room().actors[1].flip_x = true;
  expect_equal_rooms({{}}, 1);
}

TEST_F(MdRom, StreamsTheFramesThatVramCannotHold) {
  // Each width is given nearly as much as the export allows, on every tick, with a full sprite table.
  std::vector<View> views;
  for (const auto& [width, actors] : {std::pair{320, 4}, std::pair{256, 3}}) {
    add_long_animations(actors, {48, 48});
    room().settings["md.width"] = width;
    const Id dot = add_sheet(write(fmt::format("dot{}.png", width), Image({8, 8}, white))).id;
    for (int i = 0; i < width / 4 - 4 * actors; ++i) add_actor(dot, {240 + i % 8 * 16, 70 + i / 8 * 9});
    views.insert(views.begin(), {.room = room().id, .input = "10-40:left,41-59:up,60-99:down+right"});
  }
  expect_equal_rooms(views, 100);
}

TEST_F(MdRom, RefusesMoreStreamingThanAVerticalBlankCarries) {
  // Each takes 64 tiles each, and three for starting a transfer.
  add_long_animations(4, {64, 64});
  EXPECT_THAT(error_of([&] { exported("md-rom"); }),
              AllOf(HasSubstr("268 tiles of sprite frames"), HasSubstr("108 more than the 160")));
}

TEST_F(MdRom, RefusesWhatVramCannotHold) {
  Dice dice(1);
  add_blank_room("room", {100, 100}, {16, 16});
  random_layer(*this, dice, 22, 0);
  EXPECT_THAT(error_of([&] { exported("md-rom"); }), HasSubstr("1937 tiles of VRAM, which is 166 more than the 1771"));
}

TEST_F(MdRom, SgdksSampleMapFitsAndScrollsFromCornerToCorner) {
  SKIP_WITHOUT_SAMPLES();
  import_file(project, sample_file("mega-drive/sgdk-tmx-map/map.tmx"), {}, cache);
  expect_equal_rooms({{.input = "0-489:down+right,490-519:up+left"}}, 520);
  import_file(project, sample_file("mega-drive/sgdk-tmx-map/owl_flying.png"), {.grid = {.size = {64, 56}}}, cache);
  room().actors.at(0).position = {600, 300};
  expect_equal_rooms({{.input = "0-99:down+left"}}, 100);
}

TEST_F(MdRom, TheHeaderIsWhatAConsoleChecks) {
  open_abbey();
  const std::string rom = exported("md-rom").begin()->second;
  const auto word_at = [&](std::size_t at) {
    return static_cast<std::uint8_t>(rom[at]) << 8 | static_cast<std::uint8_t>(rom[at + 1]);
  };
  EXPECT_EQ(rom.substr(0x100, 4), "SEGA");
  EXPECT_EQ(word_at(0x1A4) << 16 | word_at(0x1A6), rom.size() - 1);
  std::uint16_t sum = 0;
  for (std::size_t at = 0x200; at < rom.size(); at += 2) sum += word_at(at);
  EXPECT_EQ(word_at(0x18E), sum);
  // BlastEm boots without the TMSS write, so look for it: move.l #'SEGA', $A14000, before the VDP's address is loaded.
  using namespace std::string_view_literals;
  const std::size_t entry = word_at(6);
  EXPECT_LT(rom.find("\x23\xFCSEGA\x00\xA1\x40\x00"sv, entry), rom.find("\x00\xC0\x00\x04"sv, entry));
  cache = {};
  EXPECT_TRUE(exported("md-rom").begin()->second == rom);
}

}  // namespace
}  // namespace sconce::test
