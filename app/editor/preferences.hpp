#pragma once

#include <map>
#include <vector>

#include "core/base/files.hpp"

namespace sconce::editor {

/// What the editor remembers between runs. None of it is work, so a file that cannot be read or written is ignored.
struct Preferences {
  /// Newest first.
  std::vector<Path> recent;
  /// Where the last file dialog ended.
  Path folder;
  /// The program that plays each kind of ROM, by its export format.
  std::map<std::string, Path> emulators;
  /// In font heights.
  float left_width = 14;
  float right_width = 21;
  bool show_left = true;
  bool show_right = true;
  /// In font heights, or 0 for the usual size.
  float window_width = 0;
  float window_height = 0;
  bool maximised = false;
  bool guide_seen = false;
  /// By action id, in place of its own. An empty one leaves the action with none.
  std::map<std::string, std::string> shortcuts;

  void note_recent(const Path& project);
  static Preferences load(const Path& file);
  void save(const Path& file) const;
};

/// The user's home folder.
Path home_folder();
/// In the user's configuration folder.
Path preferences_file();
/// In the user's folder for programs' state.
Path recovery_folder();

/// The first of these programs that is installed, or an empty path.
Path find_program(std::span<const std::string_view> names);

}  // namespace sconce::editor
