#pragma once

#include <functional>
#include <set>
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
  std::size_t files_read() const { return stamps_.size(); }

  /// Whether anything was read from this file.
  bool has_read(const Path& path) const;
  /// Forgets everything if any file has changed on disk, and says whether one had. A file that then cannot be read, as
  /// when it is half written, keeps its last good art and joins `faults`.
  bool refresh();
  /// Those of the files that were read.
  std::set<Path> folders() const;
  /// Takes the files that another cache has loaded and this has not.
  void adopt(ArtCache& other);

  /// Tells `on_progress` of a step of long work: how far along it is from 0 to 1, if that is known.
  void report(std::optional<double> share = {}) const {
    if (on_progress) on_progress(share);
  }

  std::vector<Error> faults;
  /// It may throw, to stop the work.
  std::function<void(std::optional<double>)> on_progress;

  /// What the modes prepare from the art.
  Memo memo;

 private:
  template <class Value>
  using Outcome = std::variant<std::shared_ptr<const Value>, Error>;
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stamp_of(const Path& path);

  template <class Key, class Value>
  struct Shelf {
    std::map<Key, Outcome<Value>> outcomes;
    /// From before the last refresh.
    std::map<Key, std::shared_ptr<const Value>> last_good;

    template <class Load>
    std::shared_ptr<const Value> get(const Key& key, const Path& path, std::vector<Error>& faults, Load load);
    void forget();
  };

  Shelf<std::pair<Path, std::optional<Rgba>>, Picture> pictures_;
  Shelf<Path, LinkedMap> maps_;
  std::map<Path, Stamp> stamps_;
};

}  // namespace sconce
