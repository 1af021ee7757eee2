#pragma once

#include "app/editor/editor.hpp"

namespace sconce::editor {

/// Asks about each piece of unsaved work that an editor left behind.
void offer_recovery(Editor& editor);

}  // namespace sconce::editor
