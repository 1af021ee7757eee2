#include "app/editor/file_commands.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

struct Shell : WorkshopTest {
  void SetUp() override {
    editor.examples = source_file("projects");
    editor::start(editor, {});
    ui.settle();
  }
  Driver ui;
  editor::Editor& editor = ui.editor;
};

TEST_F(Shell, TheFirstStartPlaysTheExampleAndSleepsOncePaused) {
  EXPECT_GT(editor.playback.tick, 0);
  EXPECT_TRUE(ui.shell.seconds_until_needed());
  ui.key("Enter");
  ui.move(ui.on_canvas({100, 100}));
  for (int i = 0; i < 60; ++i) ui.frame();
  const int uploads = ui.uploads;
  ui.settle();
  EXPECT_FALSE(ui.shell.seconds_until_needed());
  EXPECT_EQ(ui.uploads, uploads);
}

TEST_F(Shell, AMarginThatLeavesNoFrameBecomesAProblem) {
  editor.show_sheet("hero");
  ImGui::GetIO().DisplaySize.y = 2000;
  ui.settle();
  // The fields of a pair have no names to be found by. The margin is two rows below the link.
  const int row = static_cast<int>(ImGui::GetFrameHeightWithSpacing());
  ui.click(ui.find("relink 0").origin() + Point{10, 2 * row + 8});
  ui.ctrl("A");
  ui.type("200");
  ui.key("Enter");
  ASSERT_EQ(editor.sheet()->grid.margin, 200);
  EXPECT_THAT(editor.problems.problems().at(0).message, HasSubstr("frame fits in the picture"));
}

TEST_F(Shell, ASliderDragIsOneStepAndEscapeCancelsIt) {
  const Rect slider = ui.find("##pce.drop");
  ui.press(slider.centre());
  ui.move(slider.last());
  EXPECT_EQ(editor.room()->settings.at("pce.drop"), SettingValue(64));
  ui.key("Escape");
  ui.release();
  EXPECT_FALSE(editor.document.dirty());
  ui.drag(slider.centre(), slider.last());
  ui.ctrl("Z");
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(Shell, EscapeCancelsAStroke) {
  ui.click("lighting layer 0");
  ui.press(ui.on_canvas({20, 20}));
  EXPECT_TRUE(editor.document.dirty());
  ui.key("Escape");
  ui.move(ui.on_canvas({90, 90}));
  ui.release();
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(Shell, TheCommandPaletteRunsAnAction) {
  ui.key({.name = "P", .ctrl = true, .shift = true});
  ui.type("dupl room");
  ui.key("Enter");
  EXPECT_EQ(editor.room()->name, "Great hall copy");
}

TEST_F(Shell, ExportWritesWhereTheDialogSays) {
  ui.ctrl("E");
  ui.type(to_text(folder / "game"));
  ui.click("Export");
  EXPECT_THAT(read_file(folder / "game.export.json"), HasSubstr("\"sconce-export\""));
}

TEST_F(Shell, RandomInputNeverBreaksTheProjectAndUndoesToTheStart) {
  Dice dice(17);
  const Project first = editor.project();
  std::vector<ui::Key> keys;
  for (const editor::Action& action : editor::all_actions()) {
    // Those that could open, save or export a file are left out.
    if (action.shortcuts.empty() || action.group == "File" || action.group == "Help") continue;
    const std::string& shortcut = action.shortcuts.front();
    keys.push_back({.name = shortcut.substr(shortcut.rfind('+') + 1),
                    .ctrl = shortcut.starts_with("Ctrl"),
                    .shift = shortcut.find("Shift") != std::string::npos});
  }
  const Rect below_menus{0, 30, 1440, 870};
  for (int step = 0; step < 700; ++step) {
    const Point at = dice.point_in(below_menus);
    if (dice.coin()) {
      ui.key(keys[dice.between(0, static_cast<int>(keys.size()) - 1)]);
    } else {
      ui.drag(at, dice.coin() ? at : dice.point_in(below_menus), dice.between(0, 5) == 0 ? 1 : 0);
    }
    editor.dialogs.clear();
  }
  ASSERT_NE(editor.project(), first);
  EXPECT_EQ(error_of([&] { save_project(editor.project(), folder / "a.sconce.json"); }), "");
  while (!editor.document.undo_label().empty()) editor.document.undo();
  EXPECT_EQ(editor.project(), first);
}

}  // namespace
}  // namespace sconce::test
