#include <unistd.h>

#include <thread>

#include "app/editor/export_commands.hpp"
#include "app/editor/file_commands.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/save_commands.hpp"
#include "core/pipeline/check.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/editor/editor_test.hpp"

namespace sconce::test {
namespace {

struct Safety : EditorTest {
  static void choose(editor::Editor& from, std::string_view label) {
    const auto dialog = std::get<editor::ChoiceDialog>(from.dialogs.front());
    from.dialogs.pop_front();
    std::ranges::find(dialog.choices, label, &editor::ChoiceDialog::Choice::label)->take();
  }

  static void rename_room(editor::Editor& in, const std::string& name) {
    in.edit_room("Rename", [&](Room& edited) { edited.name = name; });
    in.document.commit();
  }

  Path open_copy() {
    Path path = folder / "game.sconce.json";
    save_project(editor.project(), path);
    editor::take_file(editor, path);
    return path;
  }
};

TEST_F(Safety, UnsavedWorkIsOfferedAfterACrashButNotWhileItsEditorLives) {
  const Path path = open_copy();
  const std::string on_disk = read_file(path);
  auto first = std::make_unique<editor::Editor>();
  first->recovery.use_folder(folder / "recovery");
  editor.recovery.use_folder(folder / "recovery");
  editor::take_file(*first, path);
  rename_room(*first, "Unsaved");
  const auto now = editor::Recovery::Clock::now();
  first->recovery.update(first->document, now);
  first->recovery.update(first->document, now + std::chrono::seconds(9));
  EXPECT_TRUE(editor.recovery.orphans().empty());

  first.reset();
  editor::start(editor, {path});
  ASSERT_EQ(editor.dialogs.size(), 1);
  choose(editor, "Recover");
  EXPECT_EQ(editor.room()->name, "Unsaved");
  EXPECT_TRUE(editor.document.dirty());
  EXPECT_EQ(editor.document.path(), path);
  EXPECT_EQ(read_file(path), on_disk);

  editor.recovery.close();
  EXPECT_TRUE(std::filesystem::is_empty(folder / "recovery"));
}

TEST_F(Safety, AProjectChangedOnDiskIsNoticedBeforeItIsOverwritten) {
  const Path path = open_copy();
  editor::Editor other;
  editor::take_file(other, path);
  rename_room(other, "Theirs");
  editor::save(other);
  rename_room(editor, "Ours");
  act("save");
  EXPECT_EQ(open_project(path).rooms[0]->name, "Theirs");
  choose(editor, "Overwrite");
  EXPECT_EQ(open_project(path).rooms[0]->name, "Ours");
  act("save");
  EXPECT_TRUE(editor.dialogs.empty());
}

TEST_F(Safety, AnEditDuringABackgroundSaveStaysUnsaved) {
  const Path path = open_copy();
  editor.tasks.in_background = true;
  rename_room(editor, "Saved");
  act("save");
  rename_room(editor, "Later");
  editor.tasks.finish_quiet_ones();
  EXPECT_EQ(open_project(path).rooms[0]->name, "Saved");
  EXPECT_TRUE(editor.document.dirty());
  act("undo");
  EXPECT_FALSE(editor.document.dirty());
}

TEST_F(Safety, ASaveDuringSaveAsGoesToTheNewFile) {
  const Path old = open_copy();
  const std::string on_disk = read_file(old);
  editor.tasks.in_background = true;
  act("save-as");
  std::get<editor::FileDialog>(editor.dialogs.front()).accept(folder / "new.sconce.json");
  rename_room(editor, "Later");
  act("save");
  editor.tasks.finish_quiet_ones();
  EXPECT_EQ(open_project(folder / "new.sconce.json").rooms[0]->name, "Later");
  EXPECT_EQ(read_file(old), on_disk);
}

TEST_F(Safety, RecoveryCatchesUpOnceAFullDiskHasRoom) {
  open_copy();
  editor.recovery.use_folder(folder / "recovery");
  editor.recovery.delay = {};
  rename_room(editor, "Unsaved");
  {
    const FullDisk disk(200);
    while (editor.notice.empty()) editor.update(0);
  }
  EXPECT_THAT(editor.notice, HasSubstr("Recovery data cannot be kept"));
  do editor.update(0);
  while (editor.recovery.seconds_until_due());
  std::vector<Project> copies;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "recovery")) {
    if (entry.path().extension() == ".json") copies.push_back(open_project(entry.path()));
  }
  EXPECT_EQ(copies, std::vector{editor.project()});
}

TEST_F(Safety, InAReadOnlyFolderTheWorkStaysOpenAndSavesElsewhere) {
  namespace fs = std::filesystem;
  const Path path = open_copy();
  const std::string on_disk = read_file(path);
  rename_room(editor, "Unsaved");
  fs::create_directory(folder / "elsewhere");
  for (const Path& open : {path, folder / "elsewhere"}) fs::permissions(open, fs::perms::all);
  fs::permissions(folder, fs::perms(0555));
  // Root may write anywhere.
  const uid_t user = geteuid();
  ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
  act("save");
  const bool dirty = editor.document.dirty();
  const std::string message = std::get<editor::ChoiceDialog>(editor.dialogs.front()).text;
  choose(editor, "Save as...");
  std::get<editor::FileDialog>(editor.dialogs.front()).accept(folder / "elsewhere/game.sconce.json");
  ASSERT_EQ(seteuid(user), 0);
  fs::permissions(folder, fs::perms::owner_all);

  EXPECT_THAT(message, HasSubstr("game.sconce.json: cannot be written: permission denied"));
  EXPECT_TRUE(dirty);
  EXPECT_EQ(read_file(path), on_disk);
  EXPECT_EQ(open_project(folder / "elsewhere/game.sconce.json"), editor.project());
}

TEST_F(Safety, ProblemsFoundInTheBackgroundEqualThoseOfAWholeCheck) {
  editor.tasks.in_background = true;
  const auto expect_agreement = [&] {
    do editor.update(0);
    while (editor.problems.busy());
    EXPECT_EQ(editor.problems.problems(), check_project(editor.project(), editor.mode(), cache));
  };
  expect_agreement();
  const std::size_t at_first = editor.problems.problems().size();
  editor.document.edit("Recut", [](Project& edited) { edit_id(edited.sheets, "hero")->grid.size = {64, 32}; });
  editor.document.commit();
  expect_agreement();
  EXPECT_GT(editor.problems.problems().size(), at_first);
  for (const char* id : {"delete-room", "mode-md", "undo", "undo", "undo"}) {
    act(id);
    editor.update(0);
  }
  expect_agreement();
}

TEST_F(Safety, ACancelledRecordingWritesNothing) {
  editor.tasks.in_background = true;
  editor::ask_to_record(editor, {.ticks = Recording::most_ticks, .scale = 4});
  std::get<editor::FileDialog>(editor.dialogs.front()).accept(folder / "long.gif");
  editor.dialogs.clear();
  while (editor.tasks.slow_one() == nullptr || editor.tasks.slow_one()->share <= 0) std::this_thread::yield();
  editor.tasks.slow_one()->cancelled = true;
  while (editor.tasks.busy()) editor.update(0);
  EXPECT_TRUE(std::filesystem::is_empty(folder));
  EXPECT_TRUE(editor.dialogs.empty());
}

/// A strip of 8x8 frames, told apart by the red of their bottom rows.
struct LiveArt : Safety {
  void draw(const std::vector<int>& reds) {
    const Path path = write("strip.png", drawn<Rgba>({8 * static_cast<int>(reds.size()), 8}, [&](Point p) {
                              return rgb3(p.y == 7 ? reds[p.x / 8] : 0, 3, 3);
                            }));
    // Two writes may fall within one tick of the file system's clock.
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(++saves));
    editor.refresh_art();
  }

  void SetUp() override {
    draw({1, 2, 3});
    editor::confirm_sheet(editor, {folder / "strip.png", nullptr, {.grid = {{8, 8}}}});
    for (const int frame : {0, 1, 2}) {
      paint_on("pce.blocks", 7 + frame);
      drag({{8 * frame, 0}});
    }
  }

  std::string marks(int frames) const {
    std::string text;
    for (int frame = 0; frame < frames; ++frame) text += std::to_string(painted("pce.blocks").at({8 * frame, 0}));
    return text;
  }

  std::string listed_problems() {
    do editor.update(0);
    while (editor.problems.busy());
    return problems_to_json(editor.problems.problems());
  }

  int saves = 0;
};

TEST_F(LiveArt, PaintFollowsInsertedReorderedAndRedrawnFrames) {
  draw({1, 5, 2, 3});
  EXPECT_EQ(marks(4), "7089");
  draw({3, 2, 5, 1});
  EXPECT_EQ(marks(4), "9807");
  draw({6, 3, 4, 5, 1});
  EXPECT_EQ(marks(5), "09807") << "the redrawn frame stays after its neighbour";
  EXPECT_THAT(listed_problems(), Not(HasSubstr("no longer fit")));
}

TEST_F(LiveArt, ThePaintOfADeletedFrameIsFlaggedAndReturnsWithIt) {
  draw({1, 3});
  EXPECT_EQ(marks(2), "79");
  EXPECT_THAT(listed_problems(), HasSubstr("1 painted cell of the layer"));
  save_project(editor.project(), folder / "a.sconce.json");
  editor.replace_document(editor::Document());
  draw({1, 2, 3});
  editor::take_file(editor, folder / "a.sconce.json");
  EXPECT_EQ(marks(3), "789");
}

TEST_F(LiveArt, AHalfWrittenFileKeepsTheLastGoodArt) {
  const Image before = editor.scene()->poses[0].frames->picture->colors;
  write("strip.png", read_file(folder / "strip.png").substr(0, 50));
  editor.refresh_art();
  EXPECT_EQ(editor.scene()->poses[0].frames->picture->colors, before);
  EXPECT_THAT(listed_problems(), HasSubstr("The last good art is shown"));
  draw({4, 2, 3});
  EXPECT_NE(editor.scene()->poses[0].frames->picture->colors, before);
  EXPECT_THAT(listed_problems(), Not(HasSubstr("last good")));
}

}  // namespace
}  // namespace sconce::test
