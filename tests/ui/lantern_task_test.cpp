#include "app/editor/file_commands.hpp"
#include "core/modes/lantern/model_view.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/core/lantern/fixture.hpp"
#include "tests/support/driver.hpp"

namespace sconce::test {
namespace {

/// The parameter is the display's scale.
struct LanternTask : WorkshopTest, testing::WithParamInterface<float> {
  void open(const Path& file) {
    editor::take_file(editor, file);
    ui.settle();
  }
  lantern::PaletteFile file() { return *lantern::Lighting(*editor.scene()).file; }
  lantern::Stops stops(lantern::Slot slot) { return std::get<lantern::Stops>(file().edits.at(slot).recipe.value()); }
  /// A place in a widget, in percent of its width and height.
  Point within(const char* id, int across, int down) {
    const Rect box = ui.find(id);
    return box.origin() + Point{box.width * across / 100, box.height * down / 100};
  }

  Driver ui{GetParam()};
  editor::Editor& editor = ui.editor;
};

TEST_P(LanternTask, DrawOnARealFileAndSaveOnlyThoseBytes) {
  const std::string bytes = random_pl(4, 512);
  open(write("PL_50B.BIN", bytes));
  ASSERT_TRUE(editor.in_asset());
  EXPECT_EQ(editor.mode().info.id, "lantern");
  const Project imported = editor.project();
  ui.click("specular2");
  ui.drag(within("ramp", 25, 78), within("ramp", 50, 78));
  const pl::Ramp drawn = file().ramp({2, true});
  EXPECT_EQ(std::count(drawn.begin() + 70, drawn.begin() + 125, drawn[100]), 55);
  ui.click("channel R");
  ui.drag(within("ramp", 60, 4), within("ramp", 90, 60));
  const pl::Ramp curved = file().ramp({2, true});
  EXPECT_TRUE(std::ranges::is_sorted(std::span(curved).subspan(160, 65), std::greater(), &Rgba::r));
  EXPECT_EQ(curved[200].g, drawn[200].g);

  ui.click("Save PL...");
  std::filesystem::create_directory(folder / "out");
  std::get<editor::FileDialog>(editor.dialogs.front()).browser.go_to(folder / "out");
  ui.click("Export");
  pl::File expected = pl::read(bytes, pl::ByteOrder::Dreamcast);
  expected.pairs[2].specular = curved;
  EXPECT_EQ(read_file(folder / "out/PL_50B.BIN"), pl::write(expected, pl::ByteOrder::Dreamcast));
  for (int step = 0; step < 3; ++step) ui.ctrl("Z");
  EXPECT_EQ(editor.project(), imported);
}

TEST_P(LanternTask, StopsAreDraggedCopiedAndStayEditableAfterSaving) {
  open(source_file("projects/lantern/lantern.sconce.json"));
  const std::size_t count = stops({}).size();
  ui.drag(within("ramp", 80, 95), within("ramp", 30, 95));
  ASSERT_EQ(stops({}).size(), count + 1);
  EXPECT_NEAR(stops({})[2].index, 76, 3);
  ui.ctrl("C");
  ui.click("diffuse6");
  ui.ctrl("V");
  ui.click("reverse");
  EXPECT_EQ(file().ramp({6})[255 - 76], file().ramp({})[76]);

  save_project(editor.project(), folder / "mine.sconce.json");
  editor.document.note_saved(editor.project(), folder / "mine.sconce.json", {});
  open(folder / "mine.sconce.json");
  ui.click("diffuse0");
  ui.click(within("ramp", 30, 95), 1);
  EXPECT_EQ(stops({}).size(), count);
  ui.click("smooth");
  EXPECT_FALSE(file().edits.at({}).recipe);
  ui.click("method 1");
  EXPECT_LE(stops({}).size(), 2 * count);
  ui.click("method 2");
  EXPECT_TRUE(std::holds_alternative<lantern::Basic>(file().edits.at({}).recipe.value()));
}

TEST_P(LanternTask, TheLightIsDraggedAndAPartsFlagsAreChanged) {
  open(write("PL_10B.BIN", random_pl(6)));
  // With the sun in the middle of the ball, the light travels the way that the camera looks.
  ui.click("light gizmo");
  const glm::vec3 back = lantern::Camera().axes()[2];
  for (int i = 0; i < 3; ++i) EXPECT_NEAR(sl::direction(file().light.angles())[i], -back[i], 0.03);

  const Project before = editor.project();
  ui.drag(within("model", 20, 20), within("model", 25, 22));
  EXPECT_EQ(editor.project(), before);
  ui.click(within("model", 50, 70));
  ui.click("Ignore light");
  const lantern::ModelView view(*editor.scene());
  EXPECT_THAT(to_text(view.asset.settings.at("lantern.materials")), HasSubstr("ignore_light"));
  ui.ctrl("Z");
  EXPECT_EQ(editor.project(), before);
}

TEST_P(LanternTask, TheTimelineMovesTimeAndTakesKeys) {
  open(source_file("projects/lantern/lantern.sconce.json"));
  ui.click("palettes 3");
  ui.click(within("timeline", 40, 50));
  EXPECT_NEAR(editor.playback.tick, 31, 1);
  const Rect lane = ui.find("timeline");
  const Point first_key{lane.x + static_cast<int>(8 * GetParam()), lane.centre().y};
  ui.drag(first_key, {first_key.x, lane.y});
  EXPECT_EQ(to_text(editor.scene()->asset()->settings.at("lantern.blend_keys")), "0:100 20:0 59:100 79:50");
}

TEST_P(LanternTask, DrawingUnderARoomCopiesTheBuiltInPalettesInOneStep) {
  open(source_file("projects/dungeon/dungeon.sconce.json"));
  ui.click("mode-lantern");
  const Project before = editor.project();
  const Image lit = render_view(editor.mode(), *editor.scene());
  ui.click("method 0");
  ui.drag(within("ramp", 5, 78), within("ramp", 45, 78));
  EXPECT_EQ(editor.project().assets.size(), before.assets.size() + 1);
  EXPECT_NE(render_view(editor.mode(), *editor.scene()), lit);
  ui.ctrl("Z");
  EXPECT_EQ(editor.project(), before);
}

INSTANTIATE_TEST_SUITE_P(Scales, LanternTask, testing::Values(1.0F, 2.0F));

}  // namespace
}  // namespace sconce::test
