#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/file_commands.hpp"
#include "app/editor/gesture.hpp"
#include "core/modes/modes.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {

/// An editor with the dungeon example open.
struct EditorTest : WorkshopTest {
  void SetUp() override {
    editor.examples = source_file("projects");
    editor::open_example(editor);
  }

  void act(std::string_view id) { editor::perform(editor, editor::action(id)); }
  /// Presses at the first point, with `how`'s buttons and keys, and releases at the last.
  void drag(const std::vector<Point>& path, editor::Pointer how = {}) {
    how.pixel = path.front();
    const editor::Gesture gesture = editor::begin_gesture(editor, how);
    for (const Point pixel : path) {
      how.pixel = pixel;
      if (gesture.drag) gesture.drag(how);
    }
    editor.document.commit();
  }
  void paint_on(std::string_view key, Cell value) {
    editor.choose_layer(vocabulary().find_layer(key, editor.in_sheet() ? Owner::Sheet : Owner::Room));
    editor.choose_value(value);
  }
  Grid painted(std::string_view key) const {
    return painted_grid(editor.in_sheet() ? editor.sheet()->painted : editor.room()->painted, key);
  }

  editor::Editor editor;
};

}  // namespace sconce::test
