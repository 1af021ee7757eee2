#pragma once

#include "core/scene/tile_art.hpp"

namespace sconce {

/// Of maps and tilesets, as Tiled names them.
constexpr std::array<std::string_view, 4> tiled_endings{".tmx", ".tmj", ".tsx", ".tsj"};

/// By its ending, and for ".json" by what it holds.
bool is_tiled_file(const Path& path);

/// A Tiled map or tileset with everything that it links loaded, or a picture taken as a map.
struct LinkedMap {
  tiled::Map source;
  /// One for each tileset that is cut from a picture. After them, the images of a file's collections make one tileset
  /// for each size, whose `picture` is that file, and are numbered anew.
  Shared<std::vector<Tileset>> tilesets;
  /// For each of `tilesets`, which of `source.tilesets` it comes from.
  std::vector<std::size_t> origins;
  /// The new number of each image of a collection.
  std::map<Cell, Cell> collected;
  /// One for each of `source.layers`, in which every tile fits its cell and has the layer's opacity and tint.
  std::vector<LayerArt> layers;
  /// In pixels.
  Size size;

  /// These take a cell of `source`. Null, 0 or empty where there is no such tile.
  const tiled::Tileset* source_tileset(Cell cell) const;
  Cell renumbered(Cell cell) const;
  std::optional<Tile> tile(Cell cell) const { return find_tile(*tilesets, renumbered(cell)); }
};

using PictureLoader = std::function<std::shared_ptr<const Picture>(const Path&, std::optional<Rgba> clear_color)>;

LinkedMap link_map(tiled::Map source, const PictureLoader& load);
LinkedMap picture_as_map(const Path& path, const std::shared_ptr<const Picture>& picture);

bool is_art_of(const Sheet& sheet, const Tileset& tileset);
/// The art of a sheet that came from this Tiled file. Empty where the file no longer uses the sheet's picture.
std::optional<Tileset> tileset_for(const LinkedMap& map, const Sheet& sheet);

}  // namespace sconce
