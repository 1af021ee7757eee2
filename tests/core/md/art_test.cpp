#include "core/formats/png.hpp"

#include <fmt/format.h>
#include "core/modes/md/screen.hpp"
#include "core/modes/modes.hpp"
#include "tests/core/md/console.hpp"

namespace sconce::test {
namespace {

using MdArt = Console;

Rgba md_color(int number) { return Color9::numbered(number).shown(md::normal_ramp); }

int high_cells(const Scene& scene, md::Plane plane) {
  const CellReader shown = shown_cells(scene, md::settings::priority_layers[plane]);
  int count = 0;
  for (const Point cell : Points(scene.stage->tiles.bounds().cells(md::cell_size)))
    count += int{shown(cell) == md::settings::high};
  return count;
}

TEST_F(MdArt, TrueColourTilesThatCanShareFourLinesKeepEveryColour) {
  Dice dice(41);
  const Image art = drawn<Rgba>(
      {320, 224}, [&](Point p) { return md_color(1 + (p.x / 8 + p.y / 8) % 4 * 120 + dice.between(0, 14) * 7); });
  project = {.mode = "md"};
  import_file(project, write("picture.png", art), {.as_room = true}, cache);
  EXPECT_EQ(render(), art);
  EXPECT_EQ(problems(), "");
}

TEST_F(MdArt, FittingNeverPutsASpriteColourOnFourteenOrAnOperator) {
  Dice dice(42);
  room().layers.clear();
  for (int i = 0; i < 6; ++i) {
    const Id id =
        add_sheet(write(fmt::format("noise{}.png", i), drawn<Rgba>({16, 16}, [&](Point) { return dice.color(); }))).id;
    add_actor(id, {i * 16, 0});
  }
  const Scene now = scene();
  std::set<int> lines;
  for (const Pose& pose : now.poses) {
    const md::FrameArt& art = md::setup_of(now)->frame(*pose.sheet, {});
    lines.insert(art.line);
    for (const md::Dot dot : art.dots.values())
      ASSERT_TRUE(md::color_of(dot) != 0 && md::color_of(dot) != 14 && dot != 63 && md::line_of(dot) == art.line)
          << int{dot};
  }
  EXPECT_EQ(lines.size(), 4);
  EXPECT_THAT(problems(), HasSubstr("warning: sheet \"noise0\" at 0,0: the sprite would need"));
}

TEST_F(MdArt, TheChosenColourGoesToFourteenAndNeverDarkens) {
  const Rgba lamp = md_color(0770);
  const Rgba coat = md_color(0246);
  Sheet& sheet = add_sheet(write("lamp.png", drawn<Rgba>({8, 8}, [&](Point p) { return p.x < 4 ? lamp : coat; })));
  sheet.settings["md.glow"] = to_hex(lamp);
  add_actor("lamp", {});
  EXPECT_EQ(pixel({0, 0}), lamp);
  EXPECT_EQ(number({0, 0}, "/sprite/color"), 14);
  EXPECT_EQ(pixel({4, 0}), Color9::numbered(0246).shown(md::ramp_of(md::Shadow)));

  edit_id(project.sheets, "lamp")->painted["md.operators"].set({7, 7}, 1);
  EXPECT_EQ(fact({7, 7}, "/intensity"), "\"normal\"");
  EXPECT_EQ(number({4, 0}, "/sprite/line"), 3);
  EXPECT_THAT(problems(), HasSubstr("no colour can stay bright"));
}

TEST_F(MdArt, TilesetsWhosePalettesDifferKeepTheirIndicesOnLinesOfTheirOwn) {
  add_sheet(write("other.png", Bitmap<std::uint8_t>({8, 8}, 9), Palette(16, md_color(0700))), {8, 8}).is_tileset = true;
  room().layers[1].sheet = "other";
  put(md::PlaneB, {0, 0, 2, 1}, 3, true);
  put(md::PlaneA, {0, 0, 1, 1}, 0, true);
  EXPECT_EQ(number({0, 0}, "/index"), 16 + 9);
  EXPECT_EQ(number({8, 0}, "/index"), 3);
  EXPECT_EQ(pixel({0, 0}), md_color(0700));
}

TEST_F(MdArt, IndicesGiveLineAndPriorityAndAMixedCellIsReported) {
  Bitmap<std::uint8_t> dots({320, 224}, 0x23);
  for (const Point p : Points(md::cell_size)) {
    dots[p] = 0x80;
    dots[p + Point{8, 0}] = p.x == 0 ? 0x95 : 0;
    dots[p + Point{16, 0}] = p.x == 0 ? 0x15 : 0x80;
  }
  dots[{100, 50}] = 0x13;
  project = {.mode = "md"};
  import_file(project, write("picture.png", dots, palette()), {.as_room = true}, cache);
  EXPECT_EQ(pixel({0, 0}), shown(0, md::Normal)) << "a blank cell keeps its priority";
  EXPECT_EQ(pixel({8, 0}), shown(0x15, md::Normal));
  EXPECT_EQ(pixel({16, 0}), shown(0x15, md::Shadow)) << "opaque pixels decide";
  EXPECT_EQ(pixel({24, 0}), shown(0x23, md::Shadow));
  EXPECT_THAT(problems(), HasSubstr("at 96,48: this cell mixes palette lines"));
}

TEST_F(MdArt, MarkerLayersAreDataForEachQuarterAndHighLayersWin) {
  project = {.mode = "md"};
  // Tile 1 is solid, tile 2 has only its bottom right pixel, and tile 3 is blank.
  write("tiles.png", drawn<std::uint8_t>({48, 16}, [](Point p) { return p.x < 16 || p == Point{31, 15} ? 5 : 0; }),
        palette());
  const auto layer = [](const char* name, const char* cells) {
    return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, cells);
  };
  import_file(project,
              write_map("a.tmx", Bitmap<Cell>({2, 1}, 0),
                        layer("floor PRIO", "2,0") + layer("x low", "0,1") + layer("x high", "0,3")),
              {}, cache);
  EXPECT_EQ(high_cells(scene(), md::PlaneB), 1);
  EXPECT_EQ(pixel({15, 15}), shown(0, md::Normal));
  EXPECT_EQ(high_cells(scene(), md::PlaneA), 4);
  EXPECT_EQ(pixel({16, 0}), shown(0, md::Normal));
  EXPECT_EQ(problems(), "");
  import_file(project, write_map("b.tmx", Bitmap<Cell>({2, 1}, 0), layer("Floor_priority", "2,0")), {}, cache);
  EXPECT_THAT(problems(), HasSubstr("\"Floor_priority\" is taken as art"));
}

TEST_F(MdArt, TilesOverVramAreAnErrorThatSaysByHowMany) {
  Dice dice(43);
  project = {.mode = "md"};
  import_file(
      project,
      write("noise.png", drawn<std::uint8_t>({480, 240}, [&](Point) { return dice.between(1, 15); }), palette()),
      {.as_room = true}, cache);
  // 1,800 tiles and the blank one, of which number 1,771 is in cell 30,29.
  EXPECT_THAT(problems(), HasSubstr("error: room \"noise\" at 240,232: the room needs 1801 tiles of VRAM (1801 for "
                                    "planes and 0 for sprites), 30 too many"));
}

TEST_F(MdArt, RawTilesMapsAndCramDrawTheSamePicture) {
  Dice dice(44);
  add_sheet(write("noise.png",
                  drawn<std::uint8_t>({32, 8}, [&](Point p) { return p.x / 8 * 16 + dice.between(1, 15); }), palette()),
            {8, 8})
      .is_tileset = true;
  room().layers[0].sheet = "noise";
  for (const Point cell : Points(room().cells)) {
    room().layers[0].tiles.set(cell, static_cast<Cell>(dice.between(1, 4)) | static_cast<Cell>(dice.between(0, 3))
                                                                                 << 30);
    room().painted["md.priority_b"].set(cell, dice.between(1, 2));
  }
  auto files = exported("md-raw");
  EXPECT_EQ(files["room.tiles"].size(), 5 * 32) << "flipped copies are merged";
  const auto word = [&](const char* file, int at) {
    return (files[file].at(2 * at) & 255) << 8 | (files[file].at(2 * at + 1) & 255);
  };
  EXPECT_EQ(render(), drawn<Rgba>({320, 224}, [&](Point p) {
              const int entry = word("room.b.map", p.y / 8 * 40 + p.x / 8);
              const Point from =
                  unflipped({p.x % 8, p.y % 8}, md::cell_size, (entry & 0x800) != 0, (entry & 0x1000) != 0);
              const int nibble =
                  word("room.tiles", (entry & 0x7FF) * 16 + from.y * 2 + from.x / 4) >> (12 - from.x % 4 * 4) & 15;
              const int bgr = word("room.cram", (entry >> 13 & 3) * 16 + nibble);
              return Color9::of(bgr >> 1 & 7, bgr >> 5 & 7, bgr >> 9 & 7).shown(md::ramp_of(entry >> 15));
            }));
}

TEST_F(MdArt, UsersNamesStayTextInSgdkResources) {
  room().id = "../2 \"évil\"\n*/";
  sprite(5, {});
  const auto files = exported("sgdk");
  for (const auto& [name, bytes] : files) EXPECT_THAT(name, testing::MatchesRegex("[a-z][a-z0-9_]*\\.[a-z]+"));
  EXPECT_THAT(files.at("game.res"), HasSubstr("\nSPRITE n2_vil_dots_sprite \"n2_vil_dots_sprite.png\" 1 1 NONE 0\n"));
}

TEST_F(MdArt, SgdksSampleMapKeepsItsHighCellsThroughExportAndImport) {
  SKIP_WITHOUT_SAMPLES();
  project = {.mode = "md"};
  import_file(project, sample_file("mega-drive/sgdk-tmx-map/map.tmx"), {}, cache);
  EXPECT_EQ(high_cells(scene(), md::PlaneA), 5886);
  EXPECT_EQ(high_cells(scene(), md::PlaneB), 55);
  EXPECT_EQ(problems(), "");
  const View far{.camera = Point{700, 300}};
  const Image before = render(far);
  EXPECT_NE(before, render());

  auto files = exported("sgdk");
  project = {.mode = "md"};
  import_file(project, write("b.png", files.at("map_b.png")), {.as_room = true}, cache);
  EXPECT_EQ(high_cells(scene(), md::PlaneB), 55);
  add_sheet(write("a.png", files.at("map_a.png")), {8, 8}).is_tileset = true;
  TileLayer& layer = room().layers.emplace_back(TileLayer{.id = "a", .sheet = "a"});
  room().tile = {8, 8};
  room().cells = {160, 74};
  room().map.clear();
  add_sheet(folder / "b.png", {8, 8}).is_tileset = true;
  for (const Point cell : Points(room().cells)) layer.tiles.set(cell, TileLayer::tile_cell(cell));
  room().layers[0] = {.id = "b", .sheet = "b", .tiles = layer.tiles};
  EXPECT_EQ(high_cells(scene(), md::PlaneA), 5886);
  EXPECT_EQ(render(far), before);
}

}  // namespace
}  // namespace sconce::test
