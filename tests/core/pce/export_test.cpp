#include "core/formats/png.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

struct PceExport : WorkshopTest {
  std::string refusal() {
    return error_of([&] { exported("pce-rom"); });
  }
  void open_dungeon() { project = open_project(source_file("projects/dungeon/dungeon.sconce.json")); }
  Image noise(Size size) {
    return drawn<Rgba>(size, [&](Point) { return rgb3(dice.between(0, 6), 3, 3); });
  }

  Dice dice{1};
};

TEST_F(PceExport, OutputIsTheSameFromAColdCache) {
  open_dungeon();
  for (const char* format : {"pce-rom", "huc", "pce-raw"}) {
    const auto first = exported(format);
    cache = {};
    EXPECT_TRUE(exported(format) == first) << format;
  }
}

TEST_F(PceExport, AScreensPngIsItsPreviewWithOnePaletteForEachCharacter) {
  open_dungeon();
  room().actors.clear();
  auto huc = exported("huc");
  const Picture picture = read_png(huc["screen_hall_0_0.png"]);
  EXPECT_TRUE(picture.colors == render());
  const std::string& bat = huc["screen_hall_0_0.bat"];
  ASSERT_EQ(bat.size(), 32 * 28 * 2);
  for (const Point p : Points(picture.size()))
    ASSERT_EQ(picture.indices[p] >> 4, static_cast<std::uint8_t>(bat[(p.y / 8 * 32 + p.x / 8) * 2 + 1]) >> 4) << p;
}

TEST_F(PceExport, NoMaskSlotSharesItsColourWithAnyOtherEntry) {
  open_dungeon();
  const Palette palette = read_png(exported("huc")["sprite_golem.png"]).palette;
  ASSERT_EQ(palette.size(), 32);
  for (const int first : {1, 17}) {
    for (int slot = first; slot < first + 9; ++slot) EXPECT_EQ(std::ranges::count(palette, palette[slot]), 1) << slot;
  }
}

TEST_F(PceExport, NamesBecomeDistinctSymbols) {
  add_room();
  const Path art = write("art.png", noise({16, 16}));
  add_sheet(art).id = "2nd \"héros\"\n*/";
  add_sheet(art).id = "2ND h ros";
  EXPECT_THAT(exported("huc")["sconce_data.h"], testing::MatchesRegex("(#define [A-Z][A-Z0-9_]+ [0-9]+\n){8}"));
}

TEST_F(PceExport, SheetsAloneMakeAToolkitButNoRom) {
  add_sheet(write("hero.png", noise({20, 16})));
  EXPECT_EQ(exported("pce-raw")["sprite_hero.spr"].size(), 2 * 128);
  EXPECT_THAT(refusal(), HasSubstr("has none"));
}

TEST_F(PceExport, TooManyScreensAreRefused) {
  add_room({16 * 13, 14 * 10});
  EXPECT_THAT(refusal(), AllOf(HasSubstr("130 screens"), HasSubstr("3 more than the 127")));
}

TEST_F(PceExport, TooMuchDataIsRefused) {
  import_file(project, write("noise.png", noise({256 * 6, 224 * 6})), {.as_room = true}, cache);
  EXPECT_THAT(refusal(), AllOf(HasSubstr("KiB of a HuCard"), HasSubstr("more than the 1016")));
}

TEST_F(PceExport, EveryScreenMustHaveAPaletteLeftForThePlayer) {
  add_room({32, 14});
  add_sheet(write("hero.png", noise({16, 16})));
  add_actor("hero", {0, 0});
  for (int i = 0; i < 15; ++i) add_actor("hero", {300, i * 14});
  EXPECT_EQ(refusal(), "");
  add_actor("hero", {400, 0});
  EXPECT_THAT(refusal(), AllOf(HasSubstr("screen 1,0"), HasSubstr("17 sprite palettes"), HasSubstr("1 more than")));
}

TEST_F(PceExport, VramIsRefusedByTheFigureThatCheckGives) {
  add_room();
  Sheet& sheet = add_sheet(write("big.png", noise({32 * 123, 32})), {32, 32});
  sheet.animations = {{.id = "all", .name = "All"}};
  for (int frame = 0; frame < 123; ++frame) sheet.animations[0].frames.push_back({frame, 0});
  add_actor("big", {0, 0}).animation = "all";
  EXPECT_THAT(problems(), HasSubstr("32784 words of VRAM"));
  EXPECT_THAT(refusal(), HasSubstr("32784 words of VRAM, which is 16 more"));
}

}  // namespace
}  // namespace sconce::test
