#include "core/scene/linked_map.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/scene/linked_tilesets.hpp"
#include "core/scene/tile_cutter.hpp"

namespace sconce {
namespace {

/// Turns each of Tiled's layers into one whose tiles fit their cells, redrawing it only where it must.
class LayerFitter {
 public:
  LayerFitter(LinkedMap& map, const PictureLoader& load)
      : map_(map), load_(load), tile_(map.source.tile), cells_(Rect::of(map.source.cells)) {}

  LayerArt fit(const tiled::Layer& layer) {
    LayerArt art{.name = layer.name,
                 .linked = true,
                 .visible = layer.look.visible,
                 .tilesets = map_.tilesets,
                 .translucent = layer.look.filter().a < 255};
    try {
      if (layer.picture.empty())
        fit_tiles(layer, art);
      else
        fit_image(layer, art);
    } catch (const Error& error) {
      if (!error.file.empty()) throw;
      throw Error("layer " + quote(layer.name), error.cause);
    }
    return art;
  }

 private:
  void note(const tiled::Layer& layer, const std::string& what) {
    map_.source.undrawn.push_back(fmt::format("layer {}{}", quote(layer.name), what));
  }

  std::shared_ptr<const Picture> filtered(const std::shared_ptr<const Picture>& picture, Rgba filter) {
    if (filter == tiled::Look{}.filter()) return picture;
    auto& result = filtered_[{picture, filter}];
    if (!result) {
      RedrawBudget::spend(budget_.pixels, picture->size().area());
      result = std::make_shared<const Picture>(tinted(*picture, filter));
    }
    return result;
  }

  void fit_tiles(const tiled::Layer& layer, LayerArt& art) {
    const Point offset = layer.look.offset();
    const Point shift = (offset + Rect::of(tile_).centre()) / tile_;
    bool overhangs = shift * tile_ != offset;
    bool same_numbers = true;
    std::optional<Grid::Use> stray;
    const std::vector<Grid::Use> uses = layer.tiles.tally(cells_);
    for (const Grid::Use& use : uses) {
      same_numbers = same_numbers && map_.renumbered(use.value) == use.value;
      const auto tile = map_.tile(use.value);
      if (!tile) {
        stray = stray.value_or(use);
        continue;
      }
      const Rect place = tile->standing_in(Rect::of(tile_));
      overhangs = overhangs || (place & Rect::of(tile_)) != place || map_.source_tileset(use.value)->offset != Point{};
      const auto index = static_cast<std::size_t>(tile->tileset - map_.tilesets->data());
      const auto picture = filtered(tile->tileset->frames.picture, layer.look.filter());
      if (picture == (*art.tilesets)[index].frames.picture) continue;
      art.tilesets.edit()[index].frames.picture = picture;
      art.tilesets.edit()[index].untinted = tile->tileset->frames.picture;
    }
    if (stray) {
      note(layer, fmt::format(", cell {},{}: no tileset has tile {}, so it is left empty; replace it in Tiled",
                              stray->first.x, stray->first.y, stray->value & tiled::number_bits));
    }
    art.tiles = same_numbers && shift == Point{}
                    ? layer.tiles
                    : tiled::rewritten(layer.tiles, cells_, shift, [&](Cell cell) { return map_.renumbered(cell); });
    if (!overhangs || uses.empty()) return;
    art.placed = art.tiles;
    // A hidden layer is only asked which cells are solid, or which have priority.
    if (art.visible || lowercase(layer.name).find(" prio") != std::string::npos) cut_tiles(layer, uses, art);
  }

  void cut_tiles(const tiled::Layer& layer, const std::vector<Grid::Use>& uses, LayerArt& art) {
    TileCutter cutter(tile_, map_.source.extent, budget_);
    // Each value's stamp, and where it lies from its cell's corner.
    std::unordered_map<Cell, std::pair<int, Point>> stamps;
    for (const Grid::Use& use : uses) {
      const auto tile = find_tile(*art.tilesets, map_.renumbered(use.value));
      if (!tile) continue;
      const Point corner = tile->standing_in(Rect::of(tile_)).origin() + map_.source_tileset(use.value)->offset;
      stamps[use.value] = {cutter.add_stamp(*tile), corner + layer.look.offset()};
    }
    const Point order = map_.source.order;
    for (int down = 0; down < cells_.height; ++down) {
      const int y = order.y > 0 ? down : cells_.height - 1 - down;
      const Bitmap<Cell> row = layer.tiles.read({0, y, cells_.width, 1});
      for (int across = 0; across < cells_.width; ++across) {
        const int x = order.x > 0 ? across : cells_.width - 1 - across;
        if (const auto found = stamps.find(row[{x, 0}]); found != stamps.end())
          cutter.put(found->second.first, Point{x, y} * tile_ + found->second.second);
      }
    }
    take(cutter, layer, art);
  }

  void fit_image(const tiled::Layer& layer, LayerArt& art) {
    const auto picture = still_picture(load_(layer.picture, layer.clear_color), layer.picture, map_.source.undrawn);
    const Size size = picture->size();
    const Tileset whole{.frames = Frames(filtered(picture, layer.look.filter()), {size}),
                        .picture = layer.picture,
                        .untinted = picture};
    const Point offset = layer.look.offset();
    const Rect all = map_.source.extent.moved(Point{} - offset).cells(size);
    const Rect copies{layer.repeats_x ? all.x : 0, layer.repeats_y ? all.y : 0, layer.repeats_x ? all.width : 1,
                      layer.repeats_y ? all.height : 1};
    TileCutter cutter(tile_, map_.source.extent & copies.pixels(size).moved(offset), budget_);
    const int stamp = cutter.add_stamp({&whole});
    for (const Point copy : Points(copies)) cutter.put(stamp, offset + copy * size);
    art.tilesets = std::vector{whole};
    take(cutter, layer, art);
  }

  void take(TileCutter& cutter, const tiled::Layer& layer, LayerArt& art) {
    auto [tiles, tileset, cut_short] = cutter.finish(unused_tile_numbers(*art.tilesets, limits::picture_pixels));
    if (cut_short)
      note(layer,
           ": animated tiles that overlap take over 256 steps to come round together, and start again early; give "
           "their animations equal lengths");
    art.tiles = std::move(tiles);
    art.tilesets.edit().push_back(std::move(tileset));
  }

  LinkedMap& map_;
  const PictureLoader& load_;
  Size tile_;
  Rect cells_;
  RedrawBudget budget_;
  std::map<std::pair<std::shared_ptr<const Picture>, Rgba>, std::shared_ptr<const Picture>> filtered_;
};

void note_scaled_objects(LinkedMap& map) {
  for (const tiled::Object& object : map.source.objects) {
    const auto tile = map.tile(object.tile);
    if (!tile || !object.visible || object.bounds.empty() || object.bounds.size() == tile->tileset->frames.grid.size)
      continue;
    map.source.undrawn.push_back(object.place + ": actors are not scaled; draw the tile at that size");
  }
}

/// A project, and an export of one, says what it is in its first line.
bool holds_tiled_json(const Path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return false;
  std::string start(64, 0);
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find("\"format\"") == std::string::npos && read_file(path).find("\"tilewidth\"") != std::string::npos;
}

}  // namespace

bool is_tiled_file(const Path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".json") return extension_of(path.stem()) != ".sconce" && holds_tiled_json(path);
  const bool is_template = extension == ".tx" || extension == ".tj";
  return is_template || extension == ".xml" || std::ranges::count(tiled_endings, extension) > 0;
}

const tiled::Tileset* LinkedMap::source_tileset(Cell cell) const { return source.tileset_of(cell); }

Cell LinkedMap::renumbered(Cell cell) const {
  const tiled::Tileset* owner = source_tileset(cell);
  if (owner == nullptr) return 0;
  if (owner->picture.empty()) {
    const auto found = collected.find(cell & tiled::number_bits);
    return found == collected.end() ? 0 : found->second | (cell & ~tiled::number_bits);
  }
  const auto found = find_tile(*tilesets, cell);
  return found && found->tileset->first_number == owner->first_number ? cell : 0;
}

LinkedMap link_map(tiled::Map source, const PictureLoader& load) {
  LinkedMap map{.source = std::move(source)};
  map.size = Rect::of(map.source.cells).pixels(map.source.tile).size();
  load_tilesets(map, load);
  LayerFitter fitter(map, load);
  for (const tiled::Layer& layer : map.source.layers) map.layers.push_back(fitter.fit(layer));
  note_scaled_objects(map);
  return map;
}

LinkedMap picture_as_map(const Path& path, const std::shared_ptr<const Picture>& picture) {
  constexpr Size tile{16, 16};
  LinkedMap map{.source = {.tile = tile, .layers = {{.name = "Picture"}}}};
  auto art = still_picture(picture, path, map.source.undrawn);
  map.size = art->size();
  map.source.cells = Rect::of(map.size).cells(tile).size();
  // The last tiles may be partial. Whole ones keep every reader of tiles simple.
  const Rect whole = Rect::of(map.source.cells).pixels(tile);
  if (whole.size() != map.size) art = std::make_shared<const Picture>(cropped(*art, whole));
  map.tilesets.edit().push_back({.frames = Frames(art, {.size = tile}), .picture = path});
  LayerArt& layer = map.layers.emplace_back(LayerArt{.name = "Picture", .linked = true, .tilesets = map.tilesets});
  for (const Point cell : Points(map.source.cells)) layer.tiles.set(cell, TileLayer::tile_cell(cell));
  return map;
}

bool is_art_of(const Sheet& sheet, const Tileset& tileset) {
  const bool is_collection = sheet.picture == sheet.tiled_source;
  return tileset.picture == sheet.picture && (!is_collection || tileset.frames.grid.size == sheet.grid.size);
}

std::optional<Tileset> tileset_for(const LinkedMap& map, const Sheet& sheet) {
  const auto found =
      std::ranges::find_if(*map.tilesets, [&](const Tileset& tileset) { return is_art_of(sheet, tileset); });
  if (found != map.tilesets->end()) {
    return Tileset{.frames = Frames(found->frames.picture, sheet.grid),
                   .picture = sheet.picture,
                   .marks = found->marks,
                   .animations = found->frames.grid == sheet.grid ? found->animations : nullptr};
  }
  if (sheet.picture != sheet.tiled_source) return std::nullopt;
  throw Error(
      to_text(sheet.picture), "",
      fmt::format("it no longer has images of {}x{}; import it again", sheet.grid.size.width, sheet.grid.size.height));
}

}  // namespace sconce
