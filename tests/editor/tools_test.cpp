#include "app/editor/sheet_commands.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/project/grid_text.hpp"
#include "tests/editor/editor_test.hpp"

namespace sconce::test {
namespace {

using Tools = EditorTest;

Point tile(int x, int y) { return {x * 16 + 8, y * 16 + 8}; }
Grid filled(Rect area, Cell value) {
  Grid grid;
  grid.fill(area, value);
  return grid;
}

TEST_F(Tools, AFastStrokeHasNoGapsAndIsOneUndoStep) {
  paint_on("pce.palette", 5);
  drag({tile(-3, 2), tile(4, 2), tile(40, 2)});
  EXPECT_EQ(painted("pce.palette"), filled({0, 2, 16, 1}, 5));
  act("undo");
  EXPECT_FALSE(editor.document.dirty());
  act("redo");
  drag({tile(0, 2), tile(7, 2)}, {.opposite = true});
  EXPECT_EQ(painted("pce.palette"), filled({8, 2, 8, 1}, 5));
}

TEST_F(Tools, ShiftClickJoinsAndShapesKeepOnlyTheirLastSize) {
  paint_on("pce.palette", 2);
  drag({tile(1, 1)});
  drag({tile(1, 6)}, {.shift = true});
  EXPECT_EQ(painted("pce.palette"), filled({1, 1, 1, 6}, 2));
  act("rectangle");
  drag({tile(1, 1), tile(12, 12), tile(3, 6)});
  EXPECT_EQ(painted("pce.palette"), filled({1, 1, 3, 6}, 2));
  act("line");
  drag({tile(4, 1), tile(9, 9), tile(4, 6)});
  EXPECT_EQ(painted("pce.palette"), filled({1, 1, 4, 6}, 2));
}

TEST_F(Tools, FillAndPickGoByWhatIsShown) {
  editor.show_room("crypt");
  editor.edit_room("", [](Room& room) { room.lights = {{.id = "a", .position = tile(0, 0), .strength = 1}}; });
  paint_on("pce.palette", 9);
  act("fill");
  drag({tile(0, 0)});
  EXPECT_EQ(grid_to_rows(painted("pce.palette")), (std::vector<std::string>{"0: 2*9", "1: 9"}));
  drag({tile(5, 0)}, {.alt = true});
  EXPECT_EQ(editor.work.brush.value(editor.layer()), 3);
}

TEST_F(Tools, AMovedOrPastedSelectionDoesNotHarmWhatItPassesOver) {
  paint_on("pce.palette", 16);
  drag({tile(1, 1), tile(2, 1)});
  drag({tile(6, 6)});
  act("select");
  drag({tile(1, 1), tile(2, 1)});
  act("copy");
  drag({tile(1, 1), tile(5, 6)});
  drag({tile(5, 6), tile(5, 9)});
  EXPECT_EQ(grid_to_rows(painted("pce.palette")), (std::vector<std::string>{"6: 6*0 16", "9: 5*0 2*16"}));
  editor.show_room("crypt");
  editor.work.hover = tile(3, 3);
  act("paste");
  act("nudge-right");
  EXPECT_EQ(painted("pce.palette"), filled({4, 3, 2, 1}, 16));
}

TEST_F(Tools, TilesGoOnANewLayerAboveALinkedMap) {
  act("pencil");
  editor.work.brush.stamp = {2, 3, 2, 1};
  drag({tile(4, 4)});
  const TileLayer layer = editor.room()->layers.back();
  EXPECT_EQ(layer.sheet, "tiles");
  EXPECT_EQ(grid_to_rows(layer.tiles), std::vector<std::string>{"4: 4*0 30003 30004"});
  act("delete-layer");
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(Tools, MaskPaintSticksToTheGradientOnTheFramesInScope) {
  std::vector<Grid> results;
  add_sheet(write("two.png", drawn<Rgba>({48, 16}, [](Point p) { return p.x % 16 == 3 ? white : rgb3(1, 4, 2); })),
            {16, 16});
  editor.replace_document(editor::Document(project));
  paint_on("pce.blocks", 7);
  editor.work.brush.range = {{2, 0}};
  for (const auto scope :
       {editor::Brush::Scope::OneFrame, editor::Brush::Scope::Range, editor::Brush::Scope::AllFrames}) {
    editor.work.brush.scope = scope;
    drag({{2, 5}, {4, 5}});
    results.push_back(painted("pce.blocks"));
  }
  EXPECT_EQ(grid_to_rows(results[0])[0], "5: 2*0 7 0 7");
  EXPECT_EQ(grid_to_rows(results[1])[0], "5: 2*0 7 0 7 29*0 7 0 7");
  EXPECT_EQ(grid_to_rows(results[2])[0], "5: 2*0 7 0 7 13*0 7 0 7 13*0 7 0 7");
}

TEST_F(Tools, LightsAreAddedDraggedSnappedNudgedAndDeleted) {
  act("light");
  drag({{30, 200}, {35, 203}});
  EXPECT_EQ(editor.room()->lights.back().position, (Point{35, 203}));
  act("move");
  drag({{36, 203}, {70, 190}}, {.ctrl = true});
  EXPECT_EQ(editor.room()->lights.back().position, tile(4, 11));
  act("nudge-up");
  EXPECT_EQ(editor.room()->lights.back().position, (tile(4, 11) - Point{0, 1}));
  act("delete");
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(Tools, RemovingAnAnimationOrASheetLeavesAProjectThatSaves) {
  editor.show_sheet("slime");
  editor::set_animations(editor, {});
  editor.show_sheet("hero");
  act("delete-sheet");
  EXPECT_EQ(error_of([&] { save_project(editor.project(), folder / "a.sconce.json"); }), "");
  EXPECT_EQ(editor.room()->actors[0].sheet, "");
}

TEST_F(Tools, RoomsAreAddedDuplicatedAndDeleted) {
  act("duplicate-room");
  EXPECT_EQ(editor.project().rooms[1]->name, "Great hall copy");
  EXPECT_EQ(editor.project().rooms[1]->lights, editor.project().rooms[0]->lights);
  act("delete-room");
  EXPECT_FALSE(editor.document.dirty());
  act("add-room");
  EXPECT_EQ(editor.room()->actors[0].sheet, "hero");
  act("undo");
  EXPECT_EQ(editor.room()->id, "hall");
}

TEST(Actions, NoTwoShareAnIdOrAShortcut) {
  std::set<std::string> seen;
  for (const editor::Action& action : editor::all_actions()) {
    EXPECT_TRUE(seen.insert("id " + action.id).second) << action.id;
    for (const std::string& shortcut : action.shortcuts) EXPECT_TRUE(seen.insert(shortcut).second) << shortcut;
  }
}

TEST(Viewport, ZoomingKeepsThePixelUnderTheMouse) {
  Dice dice(16);
  editor::Viewport viewport;
  viewport.resize({900, 700});
  viewport.fit({0, 0, 256, 224});
  EXPECT_EQ(viewport.zoom(), 3);
  for (int step = 0; step < 200; ++step) {
    const Point mouse = dice.point_in({0, 0, 900, 700});
    const Point before = viewport.to_art(mouse);
    viewport.zoom_at(mouse, dice.between(-2, 2));
    ASSERT_LE(manhattan(viewport.to_art(mouse), before), 2);
  }
}

}  // namespace
}  // namespace sconce::test
