#pragma once

#include <functional>
#include <variant>

#include "app/editor/file_browser.hpp"
#include "core/pipeline/import.hpp"
#include "core/pipeline/record.hpp"

/// The questions that the editor can be waiting on. The UI shows the first in line.
namespace sconce::editor {

struct MessageDialog {
  std::string title;
  std::string text;
};

/// The last choice is the one that Enter takes, and Escape takes none.
struct ChoiceDialog {
  struct Choice {
    std::string label;
    std::function<void()> take;
  };

  std::string title;
  std::string text;
  std::vector<Choice> choices;
};

struct FileDialog {
  std::string title;
  /// On the button that accepts.
  std::string verb;
  FileBrowser browser;
  std::function<void(const Path&)> accept;
};

/// Confirms how a picture is cut up before it is imported.
struct SheetDialog {
  Path path;
  std::shared_ptr<const Picture> picture;
  ImportOptions options;
};

struct CommandDialog {
  std::string query;
  int highlighted = 0;
};

struct RecordDialog {
  Recording recording{.ticks = 120, .scale = 2};
};

struct ShortcutsDialog {
  /// The id of the action that takes the next key pressed.
  std::string rebinding;
};

using Dialog =
    std::variant<MessageDialog, ChoiceDialog, FileDialog, SheetDialog, CommandDialog, RecordDialog, ShortcutsDialog>;

}  // namespace sconce::editor
