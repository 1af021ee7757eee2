#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <thread>

namespace sconce {

using Path = std::filesystem::path;

/// UTF-8 with forward slashes.
std::string to_text(const Path& path);
Path to_path(std::string_view utf8);
/// With its dot, in lower case.
std::string extension_of(const Path& path);
/// Absolute, with the folder's symbolic links resolved, so that ".." from it means what it seems to.
Path located(const Path& path);
/// Where a link written in a file in `folder` leads.
Path resolve_link(const Path& folder, std::string_view link);

/// The same for every name and link that leads to one file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
/// Empty where there is no such file.
std::optional<FileIdentity> identity_of(const Path& path);

/// Where the running program is.
Path program_folder();

std::string read_file(const Path& path);

/// Whether a write must be on the disk before it returns. Work that cannot be made again must.
enum class Sync { No, Yes };

/// Writes a sibling file and renames it, so that `path` holds either all of the old bytes or all of the new.
/// A symbolic link is followed and permissions are kept.
void write_file(const Path& path, std::string_view bytes, Sync sync);

struct OutputFile {
  /// UTF-8, with forward slashes.
  std::string name;
  std::string bytes;
};

/// Writes all of the files into `folder`, or none if one cannot be written. A file that holds its bytes already is left
/// untouched, so that build tools see no change.
void write_files(const Path& folder, std::span<const OutputFile> files);

/// Starts a program with one argument, with no shell in between, and does not wait for it.
void launch(const Path& program, const Path& argument);

/// Marks a file as in use by a living process. The mark goes with the process, however that ends.
class FileLock {
 public:
  /// Makes the file if need be.
  explicit FileLock(const Path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// False where another has it.
  bool held() const { return held_; }

 private:
  int descriptor_;
  bool held_;
};

/// Calls `changed`, on a thread of its own, shortly after a file in one of the folders is written, moved or deleted.
class FolderWatch {
 public:
  explicit FolderWatch(std::function<void()> changed);
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;
  ~FolderWatch();

  void add(const Path& folder) const;

 private:
  int events_;
  int stop_;
  std::thread thread_;
};

/// Makes a write past the process's file size limit fail like any other, where it would end the process.
void survive_file_size_limit();

}  // namespace sconce
