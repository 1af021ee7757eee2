#pragma once

#include "app/editor/editor.hpp"

/// Saving, in the background. A failure becomes a message and leaves the file as it was.
namespace sconce::editor {

/// `then` runs only after a save that succeeded.
void save(Editor& editor, const std::function<void()>& then = {});
void ask_to_save_as(Editor& editor, const std::function<void()>& then = {});

/// Does `proceed` at once, or once the user has said what becomes of unsaved changes.
void when_work_is_safe(Editor& editor, std::function<void()> proceed);

}  // namespace sconce::editor
