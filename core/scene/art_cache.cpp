#include "core/scene/art_cache.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/any_picture.hpp"
#include "core/scene/shared_layers.hpp"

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

PaintedLayers tile_marks(const tiled::Tileset& source, int columns) {
  PaintedLayers marks;
  for (const auto& [number, properties] : source.tile_properties) {
    for (const std::string_view mark : layers::marks) {
      const tiled::Property* property = tiled::find_property(properties, mark);
      if (property == nullptr) continue;
      const std::string value = lowercase(trimmed(property->text));
      if (value != "false" && value != "0" && value != "no")
        marks[std::string(mark)].set({number % columns, number / columns}, layers::marked);
    }
  }
  return marks;
}

void note_undrawn_tiles(LinkedMap& map) {
  for (const tiled::Tileset& tileset : map.source.tilesets) {
    if (map.source.layers.empty() ||
        (tileset.tile.width <= map.source.tile.width && tileset.tile.height <= map.source.tile.height))
      continue;
    map.source.undrawn.push_back(
        fmt::format("tileset {}: in tile layers its tiles are cut off at the map's cell size; cut them to that size",
                    quote(tileset.name)));
  }
  for (const tiled::Layer& layer : map.source.layers) {
    bool noted = false;
    layer.tiles.for_each_run([&](Point cell, int /*length*/, Cell number) {
      if (noted || find_tile(*map.tilesets, number)) return;
      noted = true;
      map.source.undrawn.push_back(
          fmt::format("layer {}, cell {},{}: no tileset has tile {}, so it is left empty; replace it in Tiled",
                      quote(layer.name), cell.x, cell.y, number & tiled::number_bits));
    });
  }
}

}  // namespace

bool is_tiled_file(const Path& path) {
  const std::string extension = extension_of(path);
  return extension == ".tmx" || extension == ".tsx" || extension == ".xml";
}

std::shared_ptr<const Picture> ArtCache::picture(const Path& path, std::optional<Rgba> clear_color) {
  return load_once(pictures_, {path, clear_color}, path, [&] {
    Picture loaded = read_picture(read(path));
    if (clear_color) return with_clear_color(std::move(loaded), *clear_color);
    return loaded;
  });
}

std::shared_ptr<const LinkedMap> ArtCache::map(const Path& path) {
  return load_once(maps_, path, path,
                   [&] { return is_tiled_file(path) ? load_tiled(path) : load_picture_as_map(path); });
}

Tileset ArtCache::tileset(const Sheet& sheet) {
  Tileset result{.picture = sheet.picture};
  std::shared_ptr<const Picture> art;
  if (!sheet.tiled_source.empty()) {
    const auto source = map(sheet.tiled_source);
    const auto found = std::ranges::find(*source->tilesets, sheet.picture, &Tileset::picture);
    if (found != source->tilesets->end()) {
      art = found->frames.picture;
      result.marks = found->marks;
    }
  }
  result.frames = Frames(art ? art : picture(sheet.picture), sheet.grid);
  return result;
}

LinkedMap ArtCache::load_tiled(const Path& path) {
  LinkedMap map{.source = tiled::read(read(path))};
  map.size = Rect::of(map.source.cells).pixels(map.source.tile).size();
  for (tiled::Tileset& source : map.source.tilesets) {
    const Path file = source.source.empty() ? path : located(resolve_link(path.parent_path(), source.source));
    if (!source.source.empty()) {
      const Cell first_number = source.first_number;
      source = in_file(to_text(file), [&] {
        tiled::Map external = tiled::read(read(file));
        if (!external.cells.empty() || external.tilesets[0].picture.empty())
          throw Error("line 1", "this is not a Tiled tileset");
        for (const std::string& note : external.undrawn)
          map.source.undrawn.push_back(to_text(file.filename()) + ", " + note);
        return std::move(external.tilesets[0]);
      });
      source.first_number = first_number;
    }
    source.source = to_text(file);
    const Path picture_path = located(resolve_link(file.parent_path(), source.picture));
    const Frames frames(picture(picture_path, source.clear_color), {source.tile, source.margin, source.spacing});
    const int columns = std::max(1, frames.count.width);
    map.tilesets.edit().push_back({frames, source.first_number, columns, picture_path, tile_marks(source, columns)});
  }
  note_undrawn_tiles(map);
  return map;
}

LinkedMap ArtCache::load_picture_as_map(const Path& path) {
  constexpr Size tile{16, 16};
  const auto art = picture(path);
  LinkedMap map{.source = {.cells = art->colors.bounds().cells(tile).size(), .tile = tile}, .size = art->size()};
  // The last tiles may be partial. Whole ones keep every reader of tiles simple.
  const Size whole = Rect::of(map.source.cells).pixels(tile).size();
  const auto tiles = whole == art->size()
                         ? art
                         : std::make_shared<const Picture>(
                               art->colors.cropped(Rect::of(whole)),
                               art->indices.cropped(Rect::of(art->indexed() ? whole : Size{})), art->palette);
  map.tilesets.edit().push_back({.frames = Frames(tiles, {.size = tile}), .picture = path});
  tiled::Layer& layer = map.source.layers.emplace_back(tiled::Layer{.name = "Picture"});
  for (const Point cell : Points(map.source.cells)) layer.tiles.set(cell, TileLayer::tile_cell(cell));
  return map;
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
