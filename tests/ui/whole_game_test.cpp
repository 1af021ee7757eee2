#include "app/editor/file_commands.hpp"
#include "app/editor/sheet_commands.hpp"
#include "core/modes/modes.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

struct WholeGame : WorkshopTest {
  void SetUp() override {
    editor.examples = source_file("projects");
    editor.preferences.guide_seen = true;
    editor::start(editor, {});
    ui.key("Enter");
  }

  const Room& room_at(std::size_t index) const { return *editor.project().rooms[index]; }

  Driver ui;
  editor::Editor& editor = ui.editor;
};

TEST_F(WholeGame, RoomsSelectedInTheWorldViewTakeAPresetAndASliderTogether) {
  ui.key("W");
  const Rect world = ui.find("world");
  ui.drag(world.origin() + Point{2, 2}, world.last());
  ASSERT_EQ(editor.work.other_rooms.size(), 2);
  ui.click("##preset");
  ui.click("preset 2");
  ui.click(ui.find("##pce.flicker").last() - Point{1, 4});
  for (const auto& each : editor.project().rooms) {
    EXPECT_EQ(each->settings.at("pce.drop"), SettingValue(14));
    EXPECT_EQ(each->settings.at("pce.flicker"), SettingValue(64));
  }
  ui.ctrl("H");
  ui.click("step 2");
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(WholeGame, LightsMoveChangeAndPasteTogether) {
  const Room before = room_at(0);
  ui.ctrl("L");
  ui.drag(ui.on_canvas(before.lights[0].position), ui.on_canvas(before.lights[0].position + Point{5, 7}));
  ui.click("##on");
  for (std::size_t i = 0; i < before.lights.size(); ++i) {
    EXPECT_EQ(room_at(0).lights[i].position, before.lights[i].position + Point(5, 7));
    EXPECT_FALSE(room_at(0).lights[i].on);
  }
  const std::size_t own = room_at(1).lights.size();
  ui.ctrl("C");
  ui.click("room 1");
  ui.ctrl("V");
  EXPECT_EQ(room_at(1).lights.size(), own + before.lights.size());
  ui.key("Delete");
  EXPECT_EQ(room_at(1).lights.size(), own);
}

TEST_F(WholeGame, AllModesShareADraggedLightAndAClickOpensOne) {
  ui.click("mode-all");
  ui.key("Enter");
  const Rect canvas = ui.find("canvas");
  const int uploads = ui.uploads;
  editor.edit_room("Move", [](Room& edited) { edited.lights[0].position = {30, 200}; });
  ui.settle();
  EXPECT_GE(ui.uploads - uploads, 6);
  ui.click(canvas.last() - Point{12, 12});
  EXPECT_EQ(editor.project().mode, "stencil");
  EXPECT_FALSE(editor.shows_all_modes());
}

TEST_F(WholeGame, APolygonShowsAsItIsDrawnAndIsOneStep) {
  ui.click("mode-md");
  ui.click("lighting layer 4");
  ui.key("P");
  const auto operators = [&] { return painted_grid(room_at(0).painted, "md.operators"); };
  for (const Point corner : {Point{20, 20}, {120, 20}}) ui.click(ui.on_canvas(corner));
  EXPECT_EQ(operators().at({70, 20}), 1);
  ui.key("Escape");
  EXPECT_TRUE(operators().empty());

  const std::array corners{ui.on_canvas({20, 20}), ui.on_canvas({120, 20}), ui.on_canvas({70, 70}),
                           ui.on_canvas({120, 120}), ui.on_canvas({20, 120})};
  for (const Point corner : corners) ui.click(corner);
  ui.key("Enter");
  EXPECT_EQ(operators().at({60, 70}), 1);
  EXPECT_EQ(operators().at({80, 70}), 0);
  EXPECT_FALSE(editor.playback.playing);
  ui.ctrl("Z");
  EXPECT_TRUE(operators().empty());
}

TEST_F(WholeGame, AKeyCanBeRebound) {
  editor.preferences_path = folder / "preferences.json";
  ui.key("F1");
  ui.click("fill 0");
  ui.key("B");
  ui.key("Escape");
  ui.key("B");
  EXPECT_EQ(editor.tool(), editor::Tool::Fill);
  EXPECT_EQ(editor::shortcut_of(editor, editor::action("pencil")), "");
  EXPECT_EQ(editor::Preferences::load(editor.preferences_path).shortcuts.at("fill"), "B");
}

TEST_F(WholeGame, AMirroredAnimationWalksTheOtherWayFlipped) {
  editor.document.edit("Mirror", [](Project& edited) {
    std::vector<Animation>& animations = edit_id(edited.sheets, "hero")->animations;
    erase_id(animations, "walk-right");
    editor::add_mirror(animations, Animation(*find_id(animations, "walk-left")));
  });
  ui.hold("Right", 3);
  EXPECT_EQ(editor.scene()->poses[0].frame.y, 2);
  EXPECT_TRUE(editor.scene()->poses[0].flip_x);
  EXPECT_EQ(find_id(editor.project().sheets, "hero")->animations.back().name, "Walk right");
}

struct EveryLayer : WholeGame, testing::WithParamInterface<std::string_view> {};

TEST_P(EveryLayer, TakesPaintAndUndoes) {
  editor.choose_mode(*find_mode(GetParam()));
  for (const char* sheet : {"", "hero"}) {
    editor.show_sheet(sheet);
    ui.settle();
    for (const LayerSpec* layer : editor.layers()) {
      const Project before = editor.project();
      editor.choose_layer(layer);
      editor.choose_tool(editor::Tool::Rectangle);
      ui.drag(ui.on_canvas({1, 1}), ui.on_canvas({60, 60}));
      EXPECT_NE(editor.project(), before) << layer->key;
      ui.ctrl("Z");
      EXPECT_EQ(editor.project(), before) << layer->key;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, EveryLayer, testing::ValuesIn(vocabulary().modes),
                         [](const auto& named) { return std::string(named.param); });

}  // namespace
}  // namespace sconce::test
