#pragma once

#include <variant>

#include "core/base/error.hpp"
#include "core/base/memo.hpp"
#include "core/scene/linked_map.hpp"

namespace sconce {

/// Loads each linked file once. A failure is remembered too, and thrown again as an Error.
class ArtCache {
 public:
  std::shared_ptr<const Picture> picture(const Path& path, std::optional<Rgba> clear_color = {});
  std::shared_ptr<const LinkedMap> map(const Path& path);
  /// A sheet's art. Where it came from Tiled, it has that tileset's clear colour, marked tiles and animations.
  Tileset tileset(const Sheet& sheet);

  /// For what a mode loads itself and keeps in `memo`. Both make `refresh` look at the file or folder.
  std::string read(const Path& path);
  void watch(const Path& path) { stamps_[path] = stamp_of(path); }

  /// Whether anything was read from this file.
  bool has_read(const Path& path) const;
  /// Forgets everything if any file has changed on disk, and says whether one had.
  bool refresh();

  /// What the modes prepare from the art.
  Memo memo;

 private:
  template <class Value>
  using Outcome = std::variant<std::shared_ptr<const Value>, Error>;
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stamp_of(const Path& path);

  std::map<std::pair<Path, std::optional<Rgba>>, Outcome<Picture>> pictures_;
  std::map<Path, Outcome<LinkedMap>> maps_;
  std::map<Path, Stamp> stamps_;
};

}  // namespace sconce
