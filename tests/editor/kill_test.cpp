#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "core/pipeline/project_file.hpp"
#include "tests/editor/editor_test.hpp"

namespace sconce::test {
namespace {

namespace fs = std::filesystem;

/// The numbers of edits, in memory that outlives the editor's process.
struct Progress {
  std::atomic<int> made;
  std::atomic<int> saved;
  /// In the project's file, or else in the copy for recovery.
  std::atomic<int> kept;
};

/// Each edit touches both ends of the file, so that a mixture of two saves would equal no version.
Project version(Project project, int edit) {
  project.rooms.front().edit().name = std::to_string(edit);
  Grid& paint = project.rooms.back().edit().painted["solid"] = {};
  Dice dice(edit);
  for (int i = 0; i < 300; ++i) paint.set(dice.point_in({0, 0, 64, 64}), 1);
  return project;
}

int number_of(const Project& project) { return std::stoi(project.rooms.front()->name); }

/// Edits and saves at random, with saves and recovery on their own threads as in the window.
[[noreturn]] void work_until_killed(const Path& file, const Path& recovery, unsigned seed, Progress& progress) {
  editor::Editor editor;
  editor.recovery.use_folder(recovery);
  editor.recovery.delay = {};
  editor::take_file(editor, file);
  editor.tasks.in_background = true;
  for (Dice dice(seed); editor.dialogs.empty();) {
    if (dice.between(0, 9) == 0) {
      editor.document.edit("Edit", [&](Project& project) { project = version(project, ++progress.made); });
      editor.document.commit();
      if (dice.coin()) editor::perform(editor, editor::action("save"));
    }
    editor.update(0);
    if (!editor.document.dirty()) progress.saved = progress.made.load();
    if (!editor.recovery.seconds_until_due()) progress.kept = progress.made.load();
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  _exit(1);
}

struct Killed : EditorTest {
  void SetUp() override {
    EditorTest::SetUp();
    first = editor.project();
    fs::create_directory(folder / "real");
    save_project(version(first, 0), folder / "real/game.sconce.json");
    fs::create_symlink("real/game.sconce.json", link);
    progress =
        new (mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Progress;
  }
  void TearDown() override { munmap(progress, sizeof(Progress)); }

  /// Some time after the editor has made an edit.
  void kill_an_editor(const Path& file, unsigned seed) const {
    const int before = progress->made;
    const pid_t child = fork();
    if (child == 0) work_until_killed(file, folder / "recovery", seed, *progress);
    int status = 0;
    while (progress->made == before) {
      ASSERT_EQ(waitpid(child, &status, WNOHANG), 0);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    std::this_thread::sleep_for(std::chrono::microseconds(Dice(seed).between(0, 50'000)));
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << "it had stopped by itself";
  }

  /// Starts an editor as the user would, and takes up any offer.
  Project recovered(const Path& file) const {
    editor::Editor next;
    next.recovery.use_folder(folder / "recovery");
    editor::start(next, {file});
    EXPECT_LE(next.dialogs.size(), 1);
    if (!next.dialogs.empty()) std::get<editor::ChoiceDialog>(next.dialogs.front()).choices.back().take();
    EXPECT_EQ(next.document.path(), file);
    next.recovery.close();
    return next.project();
  }

  Project first;
  Path link = folder / "link.sconce.json";
  Progress* progress = nullptr;
};

TEST_F(Killed, AtRandomMomentsTheProjectIsWholeAndRecoveryHasTheWork) {
  int recoveries = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Path file = seed % 2 == 0 ? link : folder / "real/game.sconce.json";
    ASSERT_NO_FATAL_FAILURE(kill_an_editor(file, seed));
    const Project on_disk = open_project(file);
    ASSERT_EQ(on_disk, version(first, number_of(on_disk)));
    ASSERT_GE(number_of(on_disk), progress->saved);
    const Project work = recovered(file);
    ASSERT_EQ(work, version(first, number_of(work)));
    ASSERT_GE(number_of(work), std::max(progress->kept.load(), number_of(on_disk)));
    recoveries += int{work != on_disk};
    progress->made = progress->saved = progress->kept = number_of(on_disk);
  }
  EXPECT_GT(recoveries, 0);
  RecordProperty("recoveries", recoveries);
  EXPECT_TRUE(fs::is_symlink(link));
  save_project(first, link);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "real"), {}), 1) << "a killed save has left a file";
}

}  // namespace
}  // namespace sconce::test
