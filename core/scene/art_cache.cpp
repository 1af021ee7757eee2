#include "core/scene/art_cache.hpp"

#include <mutex>
#include <utility>

#include "core/color/swatches.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/palette_files.hpp"

namespace sconce {

namespace {

using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

Stamp stamp_of(const Path& path) {
  std::error_code error;
  return {std::filesystem::last_write_time(path, error), std::filesystem::file_size(path, error)};
}

}  // namespace

/// Loaded files of one kind.
template <class Key, class Value>
struct ArtShelf {
  struct Outcome {
    /// With an error, this is from before the last refresh, or null.
    std::shared_ptr<const Value> value;
    std::optional<Error> error;
    bool loaded = false;
  };

  template <class Load>
  std::shared_ptr<const Value> get(std::mutex& mutex, const Key& key, const Path& path, Load load) {
    std::unique_lock lock(mutex);
    Outcome& outcome = outcomes[key];
    if (!outcome.loaded) {
      Outcome fresh{.value = outcome.value, .loaded = true};
      // No thread waits for another's load. If two load the same file, the first to finish is kept.
      lock.unlock();
      try {
        fresh.value = std::make_shared<const Value>(in_file(to_text(path), load));
      } catch (const Error& error) {
        fresh.error = error;
      }
      lock.lock();
      if (!outcome.loaded) outcome = std::move(fresh);
    }
    if (!outcome.value) throw Error(*outcome.error);
    return outcome.value;
  }

  void add_faults(std::vector<Error>& faults) const {
    for (const auto& [key, outcome] : outcomes) {
      if (outcome.loaded && outcome.value && outcome.error) faults.push_back(*outcome.error);
    }
  }

  std::map<Key, Outcome> outcomes;
};

struct ArtCache::Files {
  /// For slow work on them, during which other threads must not wait.
  std::map<Path, Stamp> copy_of_stamps() {
    const std::scoped_lock lock(mutex);
    return stamps;
  }

  std::mutex mutex;
  ArtShelf<std::pair<Path, std::optional<Rgba>>, Picture> pictures;
  ArtShelf<Path, LinkedMap> maps;
  /// Each file as it was when first read.
  std::map<Path, Stamp> stamps;
};

ArtCache::ArtCache() : files_(std::make_shared<Files>()) {}

std::shared_ptr<const Picture> ArtCache::picture(const Path& path, std::optional<Rgba> clear_color) {
  return files_->pictures.get(files_->mutex, {path, clear_color}, path, [&] {
    Picture loaded =
        palette_format_for(extension_of(path)) ? swatches_of(read_palette(read(path))) : read_picture(read(path));
    if (clear_color) return with_clear_color(std::move(loaded), *clear_color);
    return loaded;
  });
}

std::shared_ptr<const LinkedMap> ArtCache::map(const Path& path) {
  return files_->maps.get(files_->mutex, path, path, [&] {
    if (!is_tiled_file(path)) return picture_as_map(path, picture(path));
    return link_map(tiled::read(path, [&](const Path& file) { return read(file); }),
                    [&](const Path& file, std::optional<Rgba> clear_color) { return picture(file, clear_color); });
  });
}

Tileset ArtCache::tileset(const Sheet& sheet) {
  if (!sheet.tiled_source.empty()) {
    if (auto found = tileset_for(*map(sheet.tiled_source), sheet)) return std::move(*found);
  }
  return {.frames = Frames(picture(sheet.picture), sheet.grid), .picture = sheet.picture};
}

std::string ArtCache::read(const Path& path) {
  report();
  watch(path);
  return read_file(path);
}

void ArtCache::watch(const Path& path) {
  const Stamp stamp = stamp_of(path);
  const std::scoped_lock lock(files_->mutex);
  files_->stamps.try_emplace(path, stamp);
}

std::size_t ArtCache::files_read() const {
  const std::scoped_lock lock(files_->mutex);
  return files_->stamps.size();
}

std::vector<Path> ArtCache::paths() const {
  std::vector<Path> result;
  for (const auto& [path, stamp] : files_->copy_of_stamps()) result.push_back(path);
  return result;
}

bool ArtCache::is_stale() const {
  return std::ranges::any_of(files_->copy_of_stamps(),
                             [](const auto& entry) { return entry.second != stamp_of(entry.first); });
}

bool ArtCache::refresh() {
  if (!is_stale()) return false;
  const auto old = files_;
  use_files(std::make_shared<Files>());
  const std::scoped_lock lock(old->mutex);
  files_->pictures = old->pictures;
  for (auto& [key, outcome] : files_->pictures.outcomes) {
    outcome.loaded = outcome.loaded && !outcome.error && old->stamps.at(key.first) == stamp_of(key.first);
    if (outcome.loaded) files_->stamps.insert(*old->stamps.find(key.first));
  }
  // A map is made of many files, and is read again when it is next wanted.
  files_->maps = old->maps;
  for (auto& [key, outcome] : files_->maps.outcomes) outcome.loaded = false;
  return true;
}

std::vector<Error> ArtCache::faults() const {
  std::vector<Error> faults;
  const std::scoped_lock lock(files_->mutex);
  files_->pictures.add_faults(faults);
  files_->maps.add_faults(faults);
  return faults;
}

std::set<Path> ArtCache::folders() const {
  std::set<Path> result;
  for (const Path& path : paths()) result.insert(path.parent_path());
  return result;
}

void ArtCache::use_files(std::shared_ptr<Files> files) {
  if (files == files_) return;
  files_ = std::move(files);
  memo.clear();
}

}  // namespace sconce
