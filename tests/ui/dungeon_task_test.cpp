#include "app/editor/file_commands.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

/// The parameter is the display's scale.
struct DungeonTask : WorkshopTest, testing::WithParamInterface<float> {
  void import_art() {
    editor::take_file(editor, source_file("projects/dungeon/art/cistern.tmx"));
    editor::take_file(editor, source_file("projects/dungeon/art/hero.png"));
    ui.settle();
    const Rect frames = ui.find("frames");
    for (int row = 0; row < 4; ++row) {
      const int y = frames.y + frames.height * (2 * row + 1) / 8;
      ui.drag({frames.x + 5, y}, {frames.right() - 5, y});
    }
    ui.click("Import");
    ASSERT_TRUE(editor.in_sheet());
    EXPECT_EQ(editor.sheet()->grid.size, (Size{16, 16}));
    ASSERT_EQ(editor.sheet()->animations.size(), 4);
    EXPECT_EQ(editor.sheet()->animations[3],
              (Animation{"walk-right", "Walk right", {{0, 3}, {1, 3}, {2, 3}, {3, 3}}, 8, Direction::Right}));
  }

  void paint_mask() {
    const auto picture = editor.cache.picture(editor.sheet()->picture);
    Point cloak{8, 0};
    while (picture->indices[cloak] != 2) ++cloak.y;
    ui.click(ui.on_canvas(cloak));
    EXPECT_EQ(editor.sheet()->settings, (Settings{{"pce.gradient", "@2"}}));
    const Point corner{editor.work.viewport.zoom() / 2, editor.work.viewport.zoom() / 2};
    ui.drag(ui.on_canvas({5, 0}) - corner, ui.on_canvas({3, 0}) - corner);
    EXPECT_EQ(editor.sheet()->settings.at("pce.column_cuts"), SettingValue(Point{3, 11}));
    ui.key("9");
    ui.click("frames 2");
    ui.click(ui.on_canvas(cloak));
    const Grid paint = painted_grid(editor.sheet()->painted, "pce.blocks");
    EXPECT_EQ(paint.at(cloak), 9);
    EXPECT_EQ(paint.at(cloak + Point{32, 0}), 9);
  }

  void light_room() {
    ui.click("room 0");
    ui.click("light");
    const std::size_t lights = editor.room()->lights.size();
    ui.drag(ui.on_canvas({30, 180}), ui.on_canvas({40, 190}));
    ASSERT_EQ(editor.room()->lights.size(), lights + 1);
    ui.click("##name");
    ui.ctrl("A");
    ui.type("blue 100% ##lamp");
    ui.key("Enter");
    EXPECT_EQ(editor.room()->lights.back(),
              (Light{.id = "light-1", .name = "blue 100% ##lamp", .position = {40, 190}}));
    EXPECT_EQ(editor.tool(), editor::Tool::Light) << "typing ran a shortcut";
    ui.key("Escape");
    for (const char* key : {"pce.overall", "pce.drop", "pce.flicker"}) {
      const Settings before = editor.room()->settings;
      const Rect slider = ui.find(std::string("##") + key);
      ui.drag(slider.centre(), {slider.x + slider.width / 4, slider.centre().y});
      EXPECT_NE(editor.room()->settings, before) << key;
    }
  }

  Driver ui{GetParam()};
  editor::Editor& editor = ui.editor;
};

TEST_P(DungeonTask, FromImportToAReopenedProject) {
  ASSERT_NO_FATAL_FAILURE(import_art());
  paint_mask();
  ASSERT_NO_FATAL_FAILURE(light_room());
  const Point start = editor.room()->actors[0].position;
  ui.hold("Right", 20);
  EXPECT_NEAR(editor.scene()->poses[0].bounds.x, start.x + 20, 1);
  EXPECT_EQ(editor.scene()->poses[0].frame, (Point{0, 3}));

  ui.ctrl("S");
  ui.type(to_text(folder / "game"));
  ui.key("Enter");
  ASSERT_FALSE(editor.document.dirty());
  const Project saved = editor.project();
  const std::string bytes = read_file(folder / "game.sconce.json");
  while (!editor.document.undo_label().empty()) ui.ctrl("Z");
  EXPECT_EQ(editor.project(), Project{});

  ui.ctrl("O");
  ui.click("entry 0");
  ui.click("Open");
  ui.click("Don't save");
  EXPECT_EQ(editor.project(), saved);
  ui.ctrl("S");
  EXPECT_EQ(read_file(folder / "game.sconce.json"), bytes);
}

INSTANTIATE_TEST_SUITE_P(Scales, DungeonTask, testing::Values(1.0F, 2.0F));

}  // namespace
}  // namespace sconce::test
