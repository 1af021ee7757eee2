#include "tests/ui/monkey.hpp"

#include <iostream>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/project/project_json.hpp"

namespace sconce::test {
namespace {

int from_environment(const char* name, int otherwise) {
  const char* text = std::getenv(name);
  return parse_number<int>(text != nullptr ? text : "").value_or(otherwise);
}

void expect_nothing_stale(editor::Editor& editor) {
  if (!editor.in_room()) return;
  ArtCache cold;
  std::array<Image, 2> seen;
  for (ArtCache* cache : {&editor.cache, &cold}) {
    const Scene scene = make_scene(stage_of(editor.project(), editor.open_subject(), *cache));
    editor.mode().render(scene, scene.stage->tiles.bounds() & Rect{0, 0, 640, 448}, seen[int{cache == &cold}]);
  }
  EXPECT_TRUE(seen[0] == seen[1]) << "the canvas differs from a fresh picture of the project";
}

/// Returns how many events there were.
int let_loose(unsigned seed, int events) {
  const Workshop shop;
  Monkey monkey(seed, shop.folder);
  editor::Editor& editor = monkey.ui.editor;
  // With threads, a seed no longer gives the same run each time.
  editor.tasks.in_background = from_environment("SCONCE_MONKEY_THREADS", 0) != 0;
  // Text, since a copy of the project would share any part that an edit changed in place.
  const auto as_text = [&](const Project& project) { return project_to_json(project, shop.folder); };
  std::string first;
  int art_version = -1;
  // The monkey may open another project.
  const auto note_first = [&] {
    if (std::exchange(art_version, editor.art_version) == editor.art_version) return;
    editor::Document rewound = editor.document;
    rewound.go_to_step(0);
    first = as_text(rewound.project());
  };
  for (note_first(); monkey.events < events; note_first()) monkey.act();
  monkey.calm_down();
  note_first();
  const std::string last = as_text(editor.project());
  EXPECT_EQ(as_text(project_from_json(last, shop.folder, vocabulary())), last);

  expect_nothing_stale(editor);

  editor.preferences.shortcuts.clear();
  const std::size_t steps = editor.document.current_step();
  for (std::size_t step = 0; step < steps; ++step) monkey.ui.ctrl("Z");
  EXPECT_EQ(editor.document.current_step(), 0);
  EXPECT_EQ(as_text(editor.project()), first);
  editor.document.go_to_step(steps);
  EXPECT_EQ(as_text(editor.project()), last);
  std::cout << "Seed " << seed << ": " << monkey.events << " events, " << steps << " steps undone\n";
  return monkey.events;
}

TEST(Monkey, BreaksNothingAndUndoingEverythingReturnsTheFirstProject) {
  const int wanted = from_environment("SCONCE_MONKEY_EVENTS", 1500);
  unsigned seed = from_environment("SCONCE_MONKEY_SEED", 0);
  for (int events = 0; events < wanted; ++seed) {
    SCOPED_TRACE(seed);
    events += let_loose(seed, std::min(2000, wanted / 5));
  }
}

}  // namespace
}  // namespace sconce::test
