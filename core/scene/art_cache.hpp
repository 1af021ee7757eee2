#pragma once

#include <functional>
#include <set>

#include "core/base/error.hpp"
#include "core/base/memo.hpp"
#include "core/scene/linked_map.hpp"

namespace sconce {

/// Loads each linked file once. A failure is remembered too, and thrown again as an Error.
/// A cache is for one thread, but caches on several can share their `files`.
class ArtCache {
 public:
  struct Files;

  ArtCache();

  std::shared_ptr<const Picture> picture(const Path& path, std::optional<Rgba> clear_color = {});
  std::shared_ptr<const LinkedMap> map(const Path& path);
  /// A sheet's art. Where it came from Tiled, it has that tileset's clear colour, marked tiles and animations.
  Tileset tileset(const Sheet& sheet);

  /// For what a mode loads itself and keeps in `memo`. Both make `refresh` look at the file or folder.
  std::string read(const Path& path);
  void watch(const Path& path);
  std::size_t files_read() const;

  /// Those that were read or watched.
  std::vector<Path> paths() const;
  bool is_stale() const;
  /// If any file has changed on disk, lets go of all that came from it and returns true. A file that then cannot be
  /// read, as when it is half written, keeps its last good art and joins `faults`.
  bool refresh();
  std::vector<Error> faults() const;
  /// Those of the files that were read.
  std::set<Path> folders() const;

  /// A refresh replaces them.
  const std::shared_ptr<Files>& files() const { return files_; }
  void use_files(std::shared_ptr<Files> files);

  /// Tells `on_progress` of a step of long work: how far along it is from 0 to 1, if that is known.
  void report(std::optional<double> share = {}) const {
    if (on_progress) on_progress(share);
  }

  /// It may throw, to stop the work.
  std::function<void(std::optional<double>)> on_progress;

  /// What the modes prepare from the art.
  Memo memo;

 private:
  std::shared_ptr<Files> files_;
};

}  // namespace sconce
