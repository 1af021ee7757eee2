#include "core/pipeline/project_file.hpp"
#include "core/modes/modes.hpp"
#include "core/project/project_json.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

namespace fs = std::filesystem;
using ProjectFile = WorkshopTest;

Project random_project(Dice& dice, const Path& folder) {
  const std::array<std::string, 4> names{"", "100% \"dark\" ##1", "\u677e\u660e \U0001F525", "a\\b\n*/"};
  const auto name = [&] { return names[dice.between(0, 3)]; };
  const auto grid = [&](int highest) {
    Grid result;
    for (int i = 0; i < 4; ++i)
      result.fill(Rect::at(dice.point_in({0, 0, 80, 80}), {dice.between(1, 40), 2}), dice.between(1, highest));
    return result;
  };
  Project project;
  project.sheets.emplace_back(
      Sheet{.id = "s",
            .name = name(),
            .picture = folder.parent_path() / to_path("\u7d75 1.png"),
            .grid = {{8, 24}, 1, 2},
            .animations = {{"a", name(), {{0, 1}, {2, 3}}, dice.between(1, 99), Direction::Left}},
            .settings = {{"pce.gradient", "@3"}, {"pce.row_cuts", Point{4, 9}}},
            .painted = {{"pce.blocks", grid(9)}}});
  for (int i = dice.between(1, 3); i > 0; --i) {
    project.rooms.emplace_back(
        Room{.id = "r" + std::to_string(i),
             .name = name(),
             .map = dice.coin() ? folder / "maps/a.tmx" : Path{},
             .settings = {{"pce.overall", dice.between(-64, 64)}},
             .screens = {{{1, 0}, {{"pce.anchor", "corner"}}}},
             .layers = {{.id = "l", .name = name(), .sheet = "s", .visible = dice.coin(), .tiles = grid(30'000)}},
             .lights = {{"t",
                         name(),
                         dice.point_in({-9, -9, 500, 500}),
                         dice.coin(),
                         dice.between(-5, 5),
                         {{"pce.spill", true}},
                         {{name(), "[0.1,null,{}]"}}}},
             .actors = {{.id = "p", .name = name(), .sheet = "s", .animation = "a", .flip_y = dice.coin()}},
             .painted = {{"pce.palette", grid(16)}, {"solid", grid(2)}},
             .properties = {{"n", "18446744073709551615"}}});
  }
  return project;
}

TEST_F(ProjectFile, RandomProjectsReopenEqualAndSaveTheSameBytes) {
  Dice dice(8);
  const Path path = folder / "a.sconce.json";
  for (int round = 0; round < 15; ++round) {
    const Project original = random_project(dice, folder);
    save_project(original, path);
    const std::string bytes = read_file(path);
    ASSERT_EQ(open_project(path), original);
    save_project(open_project(path), path);
    ASSERT_EQ(read_file(path), bytes);
    ASSERT_THAT(bytes, AllOf(testing::StartsWith("{\n  \"format\": \"sconce\",\n  \"version\": 1,"),
                             HasSubstr("\"../\u7d75 1.png\"")));
  }
}

TEST_F(ProjectFile, TheExamplesAreAsSconceSavesThemAndHaveNoProblems) {
  int count = 0;
  for (const auto& file : fs::recursive_directory_iterator(source_file("projects"))) {
    if (!is_project_file(file)) continue;
    project = open_project(file);
    EXPECT_EQ(project_to_json(project, located(file).parent_path()), read_file(file));
    EXPECT_EQ(problems(), "") << file;
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST_F(ProjectFile, AByteOrderMarkAndCrlfChangeNothing) {
  const std::string text = "{\"format\": \"sconce\",\r\n\r\n\t\"version\": 1.0, \"settings\": {\"pce.drop\": 4}}\r\n";
  EXPECT_EQ(open_project(write("A.SCONCE.JSON", "\xEF\xBB\xBF" + text)), (Project{.settings = {{"pce.drop", 4}}}));
}

TEST_F(ProjectFile, FaultsNameTheJsonPath) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("colour": 1)", "$.colour: unknown key"},
      {R"("mode": "snes")", "$.mode: \"snes\" is not a mode"},
      {R"("rooms": {})", "$.rooms: this should be an array, not an object"},
      {R"("rooms": [{"name": "a"}])", "$.rooms[0]: the key \"id\" is missing"},
      {R"("rooms": [{"id": "a"}, {"id": "a"}])", "$.rooms[1].id: this id is empty or already used"},
      {R"("rooms": [{"id": "a", "id": "b"}])", "$.rooms[0].id: this key appears twice"},
      {R"("rooms": [{"id": "a", "cells": [9000, 9000]}])", "$.rooms[0].cells: the room is over the limit"},
      {R"("rooms": [{"id": "a", "lights": [{"id": "l", "position": [1, "2"]}]}])",
       "$.rooms[0].lights[0].position[1]: this should be a whole number"},
      {R"("rooms": [{"id": "a", "actors": [{"id": "p", "position": [0, 0], "sheet": "x"}]}])",
       "$.rooms[0].actors[0].sheet: no sheet has the id"},
      {R"("rooms": [{"id": "a", "painted": {"pce.palette": ["0: 17"]}}])",
       "$.rooms[0].painted.pce.palette[0]: 17 is too high"},
      {R"("rooms": [{"id": "a", "painted": {"solid": ["0: 16000000*1"]}}])",
       "$.rooms[0].painted.solid: the painted cells are over the limit"},
      {R"("rooms": [{"id": "a", "settings": {"pce.mask": "2x2"}}])",
       "$.rooms[0].settings.pce.mask: this is set on a sheet"},
      {R"("settings": {"pce.drop": 2.5})", "$.settings.pce.drop: this should be a whole number from 0 to 64, not 2.5"},
      {R"("settings": {"pce.dorp": 2})", "$.settings.pce.dorp: unknown setting"},
      {R"("settings": )" + std::string(100, '['), "nest more than 64 deep"}};
  for (const auto& [body, message] : cases) {
    const Path path = write("bad.sconce.json", R"({"format": "sconce", "version": 1, )" + body + "}");
    EXPECT_THAT(error_of([&] { open_project(path); }), AllOf(HasSubstr("bad.sconce.json: $"), HasSubstr(message)));
  }
  EXPECT_THAT(error_of([&] { open_project(write("new.json", R"({"format": "sconce", "version": 2, "x": 1})")); }),
              HasSubstr("$.version: the project is version 2"));
}

TEST_F(ProjectFile, EveryTruncationIsRefusedWithItsLine) {
  Dice dice(9);
  const std::string text = project_to_json(random_project(dice, folder), folder);
  for (std::size_t length = 0; length < text.size() - 2; length += 41) {
    ASSERT_THAT(error_of([&] { project_from_json(text.substr(0, length), folder, vocabulary()); }),
                AllOf(HasSubstr("line "), HasSubstr("cut short")));
  }
}

TEST_F(ProjectFile, AFullDiskLeavesTheOldFileAndNoLitter) {
  const Path path = folder / "a.sconce.json";
  save_project({}, path);
  const std::string old = read_file(path);
  Dice dice(10);
  std::string error;
  {
    const FullDisk disk(200);
    error = error_of([&] { save_project(random_project(dice, folder), path); });
  }
  EXPECT_THAT(error, HasSubstr("a.sconce.json: cannot be written"));
  EXPECT_EQ(read_file(path), old);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(ProjectFile, SavingFollowsASymbolicLinkAndKeepsPermissions) {
  const Path real = write("real/a.sconce.json", "");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, folder / "link.sconce.json");
  add_room();
  save_project(project, folder / "link.sconce.json");
  EXPECT_TRUE(fs::is_symlink(folder / "link.sconce.json"));
  EXPECT_EQ(open_project(real), project);
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(ProjectFile, AProjectThatCouldNotBeOpenedIsNotWritten) {
  add_room().settings["pce.drop"] = 1000;
  EXPECT_THAT(error_of([&] { save_project(project, folder / "a.sconce.json"); }), HasSubstr("not saved"));
  EXPECT_FALSE(fs::exists(folder / "a.sconce.json"));
}

TEST_F(ProjectFile, MissingArtIsAProblemThatRelinkingMends) {
  add_room().painted["pce.palette"].set({1, 1}, 9);
  const Image before = render();
  save_project(project, folder / "a.sconce.json");
  fs::create_directory(folder / "moved");
  for (const char* name : {"room.tmx", "tiles.png"}) fs::rename(folder / name, folder / "moved" / name);
  cache = {};
  EXPECT_EQ(open_project(folder / "a.sconce.json"), project);
  EXPECT_THAT(problems(), AllOf(HasSubstr("error"), HasSubstr("room.tmx: there is no such file")));
  relink(project, folder / "room.tmx", folder / "moved/room.tmx");
  EXPECT_EQ(problems(), "");
  EXPECT_EQ(render(), before);
}

TEST_F(ProjectFile, OutputNeverReplacesLinkedArtOrAProject) {
  add_room();
  save_project(project, folder / "p.json");
  fs::create_symlink(folder / "tiles.png", folder / "alias.png");
  for (const char* name : {"tiles.png", "alias.png", "room.tmx", "p.json"}) {
    const std::string old = read_file(folder / name);
    ArtCache cold;
    EXPECT_THAT(error_of([&] { write_output(project, cold, folder / name, "x"); }), HasSubstr("choose another name"))
        << name;
    EXPECT_EQ(read_file(folder / name), old);
  }
}

TEST_F(ProjectFile, ABackslashInAFilesOwnNameSurvivesASave) {
  project = {};
  add_sheet(write("a\\b.png", Image({8, 8}, white)));
  save_project(project, folder / "a.sconce.json");
  EXPECT_EQ(open_project(folder / "a.sconce.json").sheets[0]->picture, folder / "a\\b.png");
}

}  // namespace
}  // namespace sconce::test
