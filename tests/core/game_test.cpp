#include "core/pipeline/game.hpp"

#include "core/modes/modes.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

struct GameTest : WorkshopTest {
  GameTest() { project = open_project(file); }

  Path file = source_file("projects/dungeon/dungeon.sconce.json");
};

TEST_F(GameTest, SteppingDrawsWhatAScriptedWalkDoesInEveryMode) {
  for (const Mode* mode : all_modes()) {
    View view{.mode = std::string(mode->info.id), .tick = 10, .input = "0-19:right,20-39:up"};
    Game game(file, view);
    const Point start = game.player.position;
    while (game.tick < 45) game.step({.up = game.tick >= 20 && game.tick < 40, .right = game.tick < 20});
    view.tick = 45;
    EXPECT_NE(game.player.position, start) << view.mode;
    EXPECT_TRUE(game.draw() == render(view)) << view.mode;
  }
}

TEST_F(GameTest, AChangeOverridesTheViewAndLastsThroughOtherRooms) {
  Game game(file, {.assignments = {"pce.drop=2"}});
  game.change([](Room& room) {
    room.lights.front().position.x += 48;
    room.settings["pce.drop"] = 6;
  });
  const Id other = project.rooms.back()->id;
  game.enter(other);
  EXPECT_TRUE(game.draw() == render({.assignments = {"pce.drop=2"}, .room = other}));
  game.enter(room().id);
  room().lights.front().position.x += 48;
  EXPECT_TRUE(game.draw() == render({.assignments = {"pce.drop=6"}}));
}

TEST_F(GameTest, AFailedChangeLeavesItAsItWas) {
  Game game(file);
  EXPECT_THAT(error_of([&] { game.enter("nowhere"); }), HasSubstr("nowhere"));
  EXPECT_THAT(error_of([&] { game.change([&](Room& room) { room.map = folder / "gone.tmx"; }); }),
              HasSubstr("gone.tmx"));
  Game moved = std::move(game);
  EXPECT_TRUE(moved.draw() == render());
}

TEST_F(GameTest, ALoneSheetHasNoRoomToChange) {
  Game game(file, {.sheet = project.sheets.front()->id});
  EXPECT_THAT(error_of([&] { game.change([](Room&) {}); }), HasSubstr("only a room"));
}

}  // namespace
}  // namespace sconce::test
