#include "core/formats/png.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/cli/shell.hpp"

namespace sconce::test {
namespace {

namespace fs = std::filesystem;

struct CommandLine : ShellTest {
  void SetUp() override { fs::copy(source_file("projects/dungeon"), folder, fs::copy_options::recursive); }

  int validate(const std::string& file, const char* schema) {
    return shell(fmt::format("jsonschema --base-uri 'file://{1}' -i {0} '{1}'", file, to_text(source_file(schema))));
  }
  Image picture(const char* name) const { return read_png(read_file(folder / name)).colors; }
};

TEST_F(CommandLine, ImportsSetsAndRendersWhatTheLibraryDoes) {
  ASSERT_EQ(sconce("import art/hall.tmx -o p.sconce.json"), 0) << err;
  ASSERT_EQ(sconce("import art/hero.png --frame 16X16 -o p.sconce.json"), 0) << err;
  ASSERT_EQ(sconce("set p.sconce.json --room hall pce.drop=9 PCE.Overall=-2 pce.flicker="), 0) << err;
  ASSERT_EQ(sconce("set p.sconce.json --room hall --light left-torch pce.spill=yes"), 0) << err;
  project = open_project(folder / "p.sconce.json");
  EXPECT_EQ(room().settings, (Settings{{"pce.drop", 9}, {"pce.overall", -2}}));
  EXPECT_EQ(room().lights[0].settings, (Settings{{"pce.spill", true}}));
  EXPECT_EQ(room().actors[0].sheet, "hero");

  ASSERT_EQ(sconce("render --set pce.drop=2 p.sconce.json -o a.png --tick 25 --input 5-20:down --scale 2"), 0) << err;
  room().settings["pce.drop"] = 2;
  EXPECT_EQ(picture("a.png"), enlarged(render({.tick = 25, .input = "5-20:down"}), 2));
  ASSERT_EQ(sconce("explain p.sconce.json --at 88,166"), 0) << err;
  EXPECT_THAT(out, AllOf(HasSubstr("\"distance\": 2"), HasSubstr("\"offset\": -20")));
}

TEST_F(CommandLine, APictureAloneIsOneFrame) {
  ASSERT_EQ(sconce("render art/hero.png --mode none -o a.png"), 0) << err;
  EXPECT_EQ(picture("a.png"), picture("art/hero.png"));
}

TEST_F(CommandLine, RecordsAGif) {
  ASSERT_EQ(sconce("render dungeon.sconce.json -o a.gif --ticks 0-23"), 0) << err;
  EXPECT_THAT(read_file(folder / "a.gif"), testing::StartsWith("GIF89a"));
}

TEST_F(CommandLine, RecordsAContactSheetAsNumberedPicturesOrAGifOfManyColours) {
  ASSERT_EQ(sconce("render dungeon.sconce.json --mode all -o a.png --ticks 9-10"), 0) << err;
  ASSERT_EQ(sconce("render dungeon.sconce.json --mode pce -o pce.png --tick 10"), 0) << err;
  EXPECT_EQ(picture("a-0010.png").cropped({6 + 32, 18, 256, 224}), picture("pce.png"));
  EXPECT_EQ(picture("a-0009.png").size(), picture("a-0010.png").size());
  EXPECT_EQ(sconce("render dungeon.sconce.json --mode all -o a.gif --ticks 0-3"), 0) << err;
}

TEST_F(CommandLine, RedoesRememberedExportsAndLeavesUnchangedFilesAlone) {
  EXPECT_EQ(sconce("export dungeon.sconce.json"), 2);
  ASSERT_EQ(sconce("export dungeon.sconce.json --to md-raw -o raw --remember"), 0) << err;
  ASSERT_EQ(sconce("export dungeon.sconce.json --to png --room crypt -o crypt.png --remember"), 0) << err;
  const auto long_ago = std::filesystem::last_write_time(folder / "crypt.png") - std::chrono::hours(1);
  for (const char* name : {"crypt.png", "raw/hall.cram"}) std::filesystem::last_write_time(folder / name, long_ago);
  ASSERT_EQ(sconce("set dungeon.sconce.json --room crypt preset=dusk"), 0) << err;
  ASSERT_EQ(sconce("export dungeon.sconce.json"), 0) << err;
  EXPECT_NE(std::filesystem::last_write_time(folder / "crypt.png"), long_ago);
  EXPECT_EQ(std::filesystem::last_write_time(folder / "raw/hall.cram"), long_ago);
}

TEST_F(CommandLine, ConvertsAPaletteKeepingItsOrderAndItsEqualEntries) {
  write("a.hex", "ff0000\n000000\nff0000\n");
  ASSERT_EQ(sconce("export a.hex --mode none --to raw-palette -o b.pal"), 0) << err;
  EXPECT_EQ(read_file(folder / "b.pal"), std::string("\xFF\0\0\0\0\0\xFF\0\0", 9));
}

TEST_F(CommandLine, CheckFailsOnlyOnErrors) {
  EXPECT_EQ(sconce("check dungeon.sconce.json"), 0);
  EXPECT_EQ(sconce("check dungeon.sconce.json --set pce.second_gradient=none"), 0);
  EXPECT_THAT(err, HasSubstr("warning: the sprite would need"));
  fs::remove(folder / "art/slime.png");
  EXPECT_EQ(sconce("check dungeon.sconce.json --json"), 1);
  EXPECT_THAT(out, AllOf(HasSubstr("\"severity\": \"error\""), HasSubstr("slime.png: there is no such file")));
}

TEST_F(CommandLine, AWrongCallIsStatusTwoAndChangesNothing) {
  const std::string before = read_file(folder / "dungeon.sconce.json");
  for (const char* call :
       {"", "shine", "render dungeon.sconce.json", "render dungeon.sconce.json -o a.bmp",
        "render dungeon.sconce.json -o a.png --room attic", "render dungeon.sconce.json -o a.png --mode snes",
        "render dungeon.sconce.json -o a.png --sheet hero --index 16",
        "render dungeon.sconce.json -o a.png --input 3:jump", "explain dungeon.sconce.json --at 256,0",
        "export dungeon.sconce.json --to exe -o a.png", "set dungeon.sconce.json pce.drop=1 pce.dorp=1",
        "set dungeon.sconce.json pce.drop=-1", "import art/hero.png -o art/slime.png"}) {
    EXPECT_EQ(sconce(call), 2) << call;
    EXPECT_NE(err, "") << call;
  }
  EXPECT_FALSE(fs::exists(folder / "a.png"));
  EXPECT_EQ(read_file(folder / "dungeon.sconce.json"), before);
}

TEST_F(CommandLine, BadInputIsStatusOneAndLeavesNoOutput) {
  const std::string before = read_file(folder / "dungeon.sconce.json");
  write("cut.sconce.json", before.substr(0, 500));
  write("cut.png", read_file(folder / "art/hero.png").substr(0, 200));
  EXPECT_EQ(sconce("render cut.sconce.json -o a.png"), 1);
  EXPECT_THAT(err, testing::StartsWith("cut.sconce.json: line "));
  EXPECT_FALSE(fs::exists(folder / "a.png"));
  EXPECT_EQ(sconce("import art/crypt.tmx cut.png -o dungeon.sconce.json"), 1);
  EXPECT_THAT(err, HasSubstr("cut.png: PNG data: it ends too soon"));
  EXPECT_EQ(shell("ulimit -f 2; '" SCONCE_COMMAND "' set dungeon.sconce.json pce.drop=1"), 1);
  EXPECT_THAT(err, HasSubstr("dungeon.sconce.json: cannot be written"));
  EXPECT_EQ(sconce("render art/hall.tmx -o art/tiles.png"), 1);
  EXPECT_EQ(sconce("export dungeon.sconce.json --to json -o dungeon.sconce.json"), 1);
  EXPECT_EQ(read_file(folder / "dungeon.sconce.json"), before);
}

TEST_F(CommandLine, ProjectsAndExportsMatchTheirSchemas) {
  ASSERT_EQ(sconce("export dungeon.sconce.json --to json -o game.json"), 0) << err;
  EXPECT_EQ(validate("game.json", "assets/export/export.schema.json"), 0) << err;
  project = open_project(folder / "dungeon.sconce.json");
  room().painted["pce.palette"].fill({2, 2, 3, 3}, 16);
  room().screens = {{{0, 0}, {{"pce.anchor", "corner"}}}};
  save_project(project, folder / "p.sconce.json");
  EXPECT_EQ(validate("p.sconce.json", "assets/project.schema.json"), 0) << err;
  write("bad.json", R"({"format": "sconce", "version": 1, "settings": {"pce.drop": 99}})");
  EXPECT_EQ(validate("bad.json", "assets/project.schema.json"), 1);
  EXPECT_EQ(validate("bad.json", "assets/export/export.schema.json"), 1);
}

TEST_F(CommandLine, TheSchemaAndTheSettingsPageAreUpToDate) {
  ASSERT_EQ(sconce("schema"), 0);
  EXPECT_EQ(out, read_file(source_file("assets/project.schema.json"))) << "run ./run docs";
  ASSERT_EQ(sconce("settings"), 0);
  EXPECT_EQ(out, read_file(source_file("docs/settings.md"))) << "run ./run docs";
}

}  // namespace
}  // namespace sconce::test
