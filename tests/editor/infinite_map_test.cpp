#include <fmt/format.h>

#include "core/pipeline/game.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/editor/editor_test.hpp"

namespace sconce::test {
namespace {

/// An infinite map whose tile at Tiled's 2,3 has a light, the player and some paint on it.
struct InfiniteMap : EditorTest {
  void draw_map(const std::vector<Point>& tiles) {
    std::string chunks;
    for (const Point p : tiles) chunks += fmt::format("<chunk x='{}' y='{}' width='1' height='1'>1</chunk>", p.x, p.y);
    const Path path = write("cave.tmx",
                            "<map infinite='1' width='16' height='16' tilewidth='16' tileheight='16'>"
                            "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"
                            "<layer name='Floor'><data encoding='csv'>" +
                                chunks + "</data></layer></map>");
    // Two writes may fall within one tick of the file system's clock.
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(++saves));
  }

  void SetUp() override {
    write("tiles.png", Image({16, 16}, white));
    draw_map({{2, 3}});
    editor::take_file(editor, folder / "cave.tmx");
    editor.edit_room("Furnish", [](Room& edited) {
      edited.lights = {{.id = "torch", .position = {40, 56}}};
      edited.actors = {{.id = "player", .position = {32, 48}}};
      edited.painted["solid"].set({2, 3}, 1);
      edited.painted["md.priority_a"].set({4, 6}, 1);
      edited.painted["md.priority_window"].set({4, 6}, 1);
    });
    editor.document.commit();
    save_project(editor.project(), file);
    editor.replace_document(editor::Document(open_project(file), file));
  }

  static void expect_tile_at(const Stage& stage, Point cell) {
    const Point corner = cell * Size{16, 16};
    EXPECT_EQ(stage.tiles.layers.at(0).tiles.at(cell), 1);
    EXPECT_EQ(stage.room->lights[0].position, corner + Point(8, 8));
    EXPECT_EQ(stage.room->actors[0].position, corner);
    EXPECT_EQ(stage.room->painted.at("solid").at(cell), 1);
    EXPECT_EQ(stage.room->painted.at("md.priority_a").at(cell + cell), 1);
    EXPECT_EQ(stage.room->painted.at("md.priority_window").at({4, 6}), 1) << "the window is on the screen";
  }

  void reload() {
    editor.refresh_art();
    editor.update(0);
  }

  Path file = folder / "game.sconce.json";
  int saves = 0;
};

TEST_F(InfiniteMap, LightingStaysOnItsTilesAsTheMapGrowsAndShrinks) {
  draw_map({{2, 3}, {-1, -20}});
  reload();
  expect_tile_at(*editor.scene()->stage, {18, 35});
  EXPECT_EQ(*editor.room(), *editor.scene()->stage->room) << "edits must land where they are seen";
  EXPECT_FALSE(editor.document.dirty());

  draw_map({{2, 3}});
  reload();
  expect_tile_at(*editor.scene()->stage, {18, 35});
}

TEST_F(InfiniteMap, ItHoldsWhereTheMapGrewWhileTheProjectWasClosed) {
  draw_map({{2, 3}, {-1, 0}});
  project = open_input(file, cache);
  expect_tile_at(*scene().stage, {18, 3});
}

TEST_F(InfiniteMap, AGamesOwnLightStaysWhereItIsPut) {
  draw_map({{2, 3}, {-1, 0}});
  Game game(file);
  game.change([](Room& edited) { edited.lights.push_back({.id = "lamp", .position = {300, 60}}); });
  EXPECT_EQ(game.stage().room->lights.back().position, Point(300, 60));
  expect_tile_at(game.stage(), {18, 3});
}

TEST_F(InfiniteMap, ItHoldsThroughUndoAndASave) {
  editor.edit_room("Rename", [](Room& edited) { edited.name = "Grotto"; });
  editor.document.commit();
  draw_map({{2, 3}, {0, -1}});
  reload();
  act("undo");
  editor.update(0);
  expect_tile_at(*editor.scene()->stage, {2, 19});
  act("save");
  project = open_input(file, cache);
  EXPECT_EQ(room().map_origin, Point(0, -16));
  expect_tile_at(*scene().stage, {2, 19});
}

}  // namespace
}  // namespace sconce::test
