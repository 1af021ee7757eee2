#include "core/scene/art_cache.hpp"

#include <utility>

#include "core/color/swatches.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/palette_files.hpp"

namespace sconce {

template <class Key, class Value>
template <class Load>
std::shared_ptr<const Value> ArtCache::Shelf<Key, Value>::get(const Key& key, const Path& path,
                                                              std::vector<Error>& faults, Load load) {
  auto found = outcomes.find(key);
  if (found == outcomes.end()) {
    try {
      found = outcomes.emplace(key, std::make_shared<const Value>(in_file(to_text(path), load))).first;
    } catch (const Error& error) {
      const auto old = last_good.find(key);
      if (old != last_good.end()) faults.push_back(error);
      found = outcomes.emplace(key, old != last_good.end() ? Outcome<Value>(old->second) : error).first;
    }
    last_good.erase(key);
  }
  if (const Error* error = std::get_if<Error>(&found->second)) throw Error(*error);
  return std::get<0>(found->second);
}

template <class Key, class Value>
void ArtCache::Shelf<Key, Value>::forget() {
  for (const auto& [key, outcome] : std::exchange(outcomes, {})) {
    if (outcome.index() == 0) last_good[key] = std::get<0>(outcome);
  }
}

std::shared_ptr<const Picture> ArtCache::picture(const Path& path, std::optional<Rgba> clear_color) {
  return pictures_.get({path, clear_color}, path, faults, [&] {
    Picture loaded =
        palette_format_for(extension_of(path)) ? swatches_of(read_palette(read(path))) : read_picture(read(path));
    if (clear_color) return with_clear_color(std::move(loaded), *clear_color);
    return loaded;
  });
}

std::shared_ptr<const LinkedMap> ArtCache::map(const Path& path) {
  return maps_.get(path, path, faults, [&] {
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

ArtCache::Stamp ArtCache::stamp_of(const Path& path) {
  std::error_code error;
  return {std::filesystem::last_write_time(path, error), std::filesystem::file_size(path, error)};
}

std::string ArtCache::read(const Path& path) {
  report();
  watch(path);
  return read_file(path);
}

bool ArtCache::has_read(const Path& path) const {
  std::error_code error;
  return std::ranges::any_of(stamps_,
                             [&](const auto& entry) { return std::filesystem::equivalent(entry.first, path, error); });
}

bool ArtCache::refresh() {
  if (std::ranges::all_of(stamps_, [](const auto& entry) { return entry.second == stamp_of(entry.first); }))
    return false;
  pictures_.forget();
  maps_.forget();
  stamps_.clear();
  faults.clear();
  memo = {};
  return true;
}

std::set<Path> ArtCache::folders() const {
  std::set<Path> result;
  for (const auto& [path, stamp] : stamps_) result.insert(path.parent_path());
  return result;
}

void ArtCache::adopt(ArtCache& other) {
  pictures_.outcomes.merge(other.pictures_.outcomes);
  maps_.outcomes.merge(other.maps_.outcomes);
  stamps_.merge(other.stamps_);
}

}  // namespace sconce
