#include "core/pipeline/project_file.hpp"
#include "tests/editor/editor_test.hpp"

namespace sconce::test {
namespace {

using editor::FileBrowser;

struct Files : EditorTest {
  template <class Kind>
  Kind answer() {
    Kind dialog = std::get<Kind>(editor.dialogs.front());
    editor.dialogs.pop_front();
    return dialog;
  }
};

TEST(Document, HistoryIsCappedByBytesAndKeepsTheNewestSteps) {
  editor::Document document(Project{.rooms = {Room{.id = "a"}}}, {}, 50'000);
  for (int i = 1; i <= 100; ++i) {
    document.edit("Paint", [i](Project& project) { project.rooms[0].edit().painted["solid"].set({i, 0}, 1); });
    document.commit();
  }
  int steps = 0;
  for (; !document.undo_label().empty(); ++steps) document.undo();
  EXPECT_THAT(steps, AllOf(testing::Gt(5), testing::Lt(13)));
  EXPECT_EQ(document.project().rooms[0]->painted.at("solid").at({100 - steps, 0}), 1);
  EXPECT_EQ(document.project().rooms[0]->painted.at("solid").at({101 - steps, 0}), 0);
}

TEST_F(Files, UnsavedWorkIsNeverDroppedWithoutAsking) {
  act("add-room");
  const Project work = editor.project();
  for (const char* id : {"new", "example-abbey", "quit"}) {
    act(id);
    answer<editor::ChoiceDialog>();
  }
  editor::take_file(editor, source_file("projects/dungeon/dungeon.sconce.json"));
  const auto prompt = answer<editor::ChoiceDialog>();
  EXPECT_EQ(editor.project(), work);
  EXPECT_FALSE(editor.quit);
  prompt.choices.front().take();
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(Files, TheExampleSavesAsACopy) {
  act("add-room");
  act("save");
  answer<editor::FileDialog>().accept(folder / "mine.sconce.json");
  EXPECT_EQ(open_project(folder / "mine.sconce.json"), editor.project());
  EXPECT_EQ(editor.preferences.recent, std::vector{folder / "mine.sconce.json"});
}

TEST_F(Files, BadFilesGiveAMessageAndLeaveTheOpenWorkWhole) {
  act("add-room");
  const Project work = editor.project();
  for (const auto& [name, bytes] : {std::pair{"cut.sconce.json", R"({"format": "sconce", "ver)"},
                                    {"new.sconce.json", R"({"format": "sconce", "version": 7})"},
                                    {"typo.sconce.json", R"({"format": "sconce", "version": 1, "rooms": 3})"},
                                    {"bad.png", "hello"},
                                    {"bad.tmx", "<map"}}) {
    editor::take_file(editor, write(name, bytes));
    EXPECT_THAT(answer<editor::MessageDialog>().text, HasSubstr(name));
    EXPECT_EQ(editor.project(), work);
  }
}

TEST_F(Files, AFailedSaveStopsTheQuit) {
  save_project(editor.project(), folder / "a.sconce.json");
  editor::take_file(editor, folder / "a.sconce.json");
  const std::string old = read_file(folder / "a.sconce.json");
  act("add-room");
  act("quit");
  {
    const FullDisk disk(100);
    answer<editor::ChoiceDialog>().choices.back().take();
  }
  EXPECT_THAT(answer<editor::ChoiceDialog>().text, HasSubstr("cannot be written"));
  EXPECT_FALSE(editor.quit);
  EXPECT_TRUE(editor.document.dirty());
  EXPECT_EQ(read_file(folder / "a.sconce.json"), old);
}

TEST_F(Files, ADroppedMapWithNoLightGetsOneOnEachScreen) {
  write("tiles.png", Image({16, 16}, white));
  editor::take_file(editor, write_map("wide.tmx", Bitmap<Cell>({20, 14}, 1)));
  ASSERT_EQ(editor.room()->lights.size(), 2);
  EXPECT_EQ(editor.room()->lights[1].position, (Point{288, 112}));
}

TEST_F(Files, TheBrowserSortsNaturallyAndAsksBeforeReplacing) {
  for (const char* name : {"room10.sconce.json", "Room2.SCONCE.JSON", "notes.txt", ".hidden.sconce.json", "z/a"})
    write(name, "");
  FileBrowser browser(folder, {".sconce.json"}, true, " room10 ");
  std::vector<std::string> names;
  for (const auto& entry : browser.entries()) names.push_back(entry.name);
  EXPECT_EQ(names, (std::vector<std::string>{"z", "Room2.SCONCE.JSON", "room10.sconce.json"}));
  EXPECT_FALSE(browser.choose());
  EXPECT_TRUE(browser.asks_to_replace());
  EXPECT_EQ(browser.choose(), folder / "room10.sconce.json");
}

}  // namespace
}  // namespace sconce::test
