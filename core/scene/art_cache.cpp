#include "core/scene/art_cache.hpp"

#include "core/formats/any_picture.hpp"

namespace sconce {
namespace {

template <class Outcomes, class Load>
auto load_once(Outcomes& outcomes, const typename Outcomes::key_type& key, const Path& path, Load load) {
  auto found = outcomes.find(key);
  if (found == outcomes.end()) {
    try {
      found = outcomes.emplace(key, std::make_shared<const decltype(load())>(in_file(to_text(path), load))).first;
    } catch (const Error& error) {
      found = outcomes.emplace(key, error).first;
    }
  }
  if (const Error* error = std::get_if<Error>(&found->second)) throw Error(*error);
  return std::get<0>(found->second);
}

}  // namespace

std::shared_ptr<const Picture> ArtCache::picture(const Path& path, std::optional<Rgba> clear_color) {
  return load_once(pictures_, {path, clear_color}, path, [&] {
    Picture loaded = read_picture(read(path));
    if (clear_color) return with_clear_color(std::move(loaded), *clear_color);
    return loaded;
  });
}

std::shared_ptr<const LinkedMap> ArtCache::map(const Path& path) {
  return load_once(maps_, path, path, [&] {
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
  *this = {};
  return true;
}

}  // namespace sconce
