#include "app/editor/file_commands.hpp"
#include "core/modes/modes.hpp"
#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

/// The foundry example in the real editor.
struct FoundryTask : testing::Test {
  FoundryTask() {
    editor::take_file(editor, source_file("projects/foundry/foundry.sconce.json"));
    ui.settle();
  }
  const Light& light(std::string_view id) { return *find_id(editor.room()->lights, id); }
  int number(std::string_view id, const std::string& key) { return std::get<int>(light(id).settings.at(key)); }
  void select(const Id& id) {
    editor.work.selection = {Owner::Light, id};
    ui.settle();
  }

  Driver ui;
  editor::Editor& editor = ui.editor;
};

TEST_F(FoundryTask, HandlesSetRadiusDirectionSpreadAndOffsetInOneStepEach) {
  const Project before = editor.project();
  select("torch");
  ui.drag(ui.on_canvas({134, 126}), ui.on_canvas({140, 136}));
  EXPECT_EQ(number("torch", "light.direction"), 0);
  ui.drag(ui.on_canvas({230, 136}), ui.on_canvas({120, 136}));
  EXPECT_EQ(number("torch", "light.radius"), 80);
  ui.drag(ui.on_canvas({95, 160}), ui.on_canvas({80, 176}));
  EXPECT_NEAR(number("torch", "light.spread"), 90, 1);
  ui.drag(ui.on_canvas({40, 136}), ui.on_canvas({44, 130}));
  EXPECT_EQ(light("torch").settings.at("light.offset"), SettingValue(Point{4, -6}));
  for (int step = 0; step < 4; ++step) ui.ctrl("Z");
  EXPECT_TRUE(editor.project() == before);
}

TEST_F(FoundryTask, ACurveIsReshaped) {
  select("furnace");
  editor.edit_room("Use the beam",
                   [](Room& room) { edit_id(room.lights, "furnace")->settings["light.falloff"] = "beam"; });
  ui.settle();
  const auto points = [&] {
    return std::get<std::string>(find_id(editor.project().assets, "beam")->settings.at("curve.points"));
  };
  // The graph is under the rows for colour, falloff and name.
  const Rect brightness = ui.find("##light.brightness");
  const Point middle{brightness.x + brightness.width / 4, brightness.y + 6 * brightness.height + brightness.height / 2};
  ui.drag(middle, middle + Point{0, 200});
  EXPECT_THAT(points(), testing::MatchesRegex("0:255 2[0-9]:0 45:235 75:130 100:0"));
  ui.ctrl("Z");
  EXPECT_EQ(points(), "0:255 45:235 75:130 100:0");
}

TEST_F(FoundryTask, LightIsPaintedByHand) {
  editor.choose_layer(vocabulary().find_layer("lightmap.light", Owner::Room));
  ui.key("B");
  const auto painted = [&] { return painted_grid(editor.room()->painted, "lightmap.light").at({20, 40}); };
  ui.drag(ui.on_canvas({70, 162}), ui.on_canvas({90, 162}));
  EXPECT_EQ(painted(), 1 + 51);
  ui.click(ui.on_canvas({82, 162}));
  EXPECT_EQ(painted(), 1 + 102);
  ui.click(ui.on_canvas({82, 162}), 1);
  EXPECT_EQ(painted(), 1 + 51);
}

TEST_F(FoundryTask, HeightsAreRaisedFlattenedAndSmoothedOnEveryFrame) {
  editor.choose_mode(*find_mode("bump"));
  editor.show_sheet("robot");
  ui.key("B");
  const auto height = [&](Point pixel) {
    return static_cast<int>(shown_cells(*editor.scene(), *editor.layer())(pixel));
  };
  const int belly = height({11, 19});
  const int last_belly = height({107, 19});
  ui.click("frames 2");
  ui.click(ui.on_canvas({11, 19}));
  EXPECT_EQ(height({11, 19}), belly + 51);
  EXPECT_EQ(height({107, 19}), last_belly + 51);
  ui.click("touch 2");
  ui.click(ui.on_canvas({11, 19}));
  EXPECT_THAT(height({11, 19}), AllOf(testing::Gt(belly), testing::Lt(belly + 45)));
  ui.click("touch 3");
  editor.work.brush.levels.strength = 100;
  ui.drag(ui.on_canvas({16, 3}), ui.on_canvas({16, 12}));
  EXPECT_EQ(height({16, 10}), height({16, 3}));
  EXPECT_EQ(height({0, 0}), 0);

  const Project painted = editor.project();
  ui.click("##light height");
  EXPECT_NEAR(editor.scene()
                  ->stage->settings(&editor.scene()->room().lights[0].settings)
                  .number(*vocabulary().find_setting("bump.light_height")),
              48, 2);
  EXPECT_TRUE(editor.project() == painted);
}

}  // namespace
}  // namespace sconce::test
