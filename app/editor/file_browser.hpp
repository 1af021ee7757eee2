#pragma once

#include <optional>
#include <vector>

#include "core/base/files.hpp"

namespace sconce::editor {

/// The state of a file dialog: a folder, what is in it, and the name being chosen.
class FileBrowser {
 public:
  struct Entry {
    std::string name;
    bool is_folder = false;
    std::uintmax_t bytes = 0;
  };

  /// Lists files whose names end in one of `endings`. When saving, a name with none of them gets the first.
  /// With no endings, it chooses a folder.
  FileBrowser(const Path& folder, std::vector<std::string> endings, bool saving, std::string name = {});

  const Path& folder() const { return folder_; }
  /// Folders first, then in natural order: "room2" before "room10".
  const std::vector<Entry>& entries() const { return entries_; }
  bool saving() const { return saving_; }
  /// Why the last step failed.
  const std::string& complaint() const { return complaint_; }
  /// Whether choosing again would replace a file.
  bool asks_to_replace() const { return !replacing_.empty() && replacing_ == typed_path(); }

  void go_to(const Path& folder);
  void make_folder(const std::string& folder_name);
  /// Acts on `name`: enters a folder, or gives the file. Saving over a file takes two calls.
  std::optional<Path> choose();

  /// A name in the folder, or any path.
  std::string name;

 private:
  bool has_ending(const std::string& file_name) const;
  Path typed_path() const;

  Path folder_;
  std::vector<std::string> endings_;
  bool saving_;
  std::vector<Entry> entries_;
  std::string complaint_;
  Path replacing_;
};

}  // namespace sconce::editor
