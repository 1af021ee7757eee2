#pragma once

#include "core/formats/tiled.hpp"
#include "core/scene/frames.hpp"

namespace sconce {

struct Tileset {
  Frames frames;
  /// Number `first_number + row * stride + column` is the tile at that column and row.
  Cell first_number = 1;
  int stride = TileLayer::row_stride;
  Path picture;
  /// Which tiles are solid and which opaque, with a cell for each tile.
  PaintedLayers marks;

  bool operator==(const Tileset&) const = default;
};

/// What a cell of a tile layer shows.
struct Tile {
  const Tileset* tileset = nullptr;
  Point frame;
  /// Tiled's flip bits.
  Cell flips = 0;
};

/// Empty for an empty cell and for a number that no tileset has. `tilesets` is sorted by first number.
std::optional<Tile> find_tile(const std::vector<Tileset>& tilesets, Cell cell);

/// A tile layer with its art loaded, whether it is linked or painted.
struct LayerArt {
  std::string name;
  /// Its entry in the room, if it has one.
  Id id;
  bool linked = false;
  bool visible = true;
  Settings settings;
  Grid tiles;
  Shared<std::vector<Tileset>> tilesets;
  /// Set for a layer named "x priority" or "x prio", which is data about layer x, as in SGDK: the name of x.
  /// Such a layer is never `visible`. Only the unlit picture has it, and only if `shown_as_data`.
  std::optional<std::string> marks;
  bool shown_as_data = false;

  bool operator==(const LayerArt&) const = default;
};

/// A room's whole background.
struct TileArt {
  /// In pixels.
  Size size;
  Size tile;
  /// From the bottom up.
  std::vector<LayerArt> layers;

  Rect bounds() const { return Rect::of(size); }
  Rect cells() const { return bounds().cells(tile); }
  bool operator==(const TileArt&) const = default;
};

/// A tile that a layer uses, and the first cell that holds it.
struct UsedTile {
  Tile tile;
  Point first_cell;
  std::int64_t uses = 0;
};
/// Each tile once, flips aside, by tile number.
std::vector<UsedTile> used_tiles(const TileArt& art, const LayerArt& layer);

/// Calls `put(room_pixel, tileset, picture_pixel)` for each pixel of the layer's tiles within `area`.
/// A tile stands on its cell's bottom-left corner, as in Tiled, and is cut off at the cell's edges.
template <class Put>
void for_each_tile_pixel(const TileArt& art, const LayerArt& layer, Rect area, Put put) {
  area = area & art.bounds();
  const Rect cells = area.cells(art.tile);
  const Bitmap<Cell> numbers = layer.tiles.read(cells);
  for (const Point cell : Points(cells)) {
    const auto tile = find_tile(*layer.tilesets, numbers[cell - cells.origin()]);
    if (!tile) continue;
    const Rect source = tile->tileset->frames.bounds(tile->frame);
    const bool turned = (tile->flips & tiled::flip_diagonal_bit) != 0;
    const bool flip_x = (tile->flips & tiled::flip_x_bit) != 0;
    const bool flip_y = (tile->flips & tiled::flip_y_bit) != 0;
    const Size size = turned ? Size{source.height, source.width} : source.size();
    const Rect box = Rect::cell(cell, art.tile);
    const Rect placed = Rect::at({box.x, box.bottom() - size.height}, size);
    const Rect shown = placed & box & area;
    const int along = flip_x ? -1 : 1;
    const Point step = turned ? Point{0, along} : Point{along, 0};
    for (int y = shown.y; y < shown.bottom(); ++y) {
      const Point local = unflipped(Point{shown.x, y} - placed.origin(), size, flip_x, flip_y);
      Point from = source.origin() + (turned ? Point{local.y, local.x} : local);
      for (int x = shown.x; x < shown.right(); ++x, from = from + step) put(Point{x, y}, *tile->tileset, from);
    }
  }
}

/// The visible layers as drawn, unlit and with their alpha.
void draw_tiles(const TileArt& art, Rect area, Image& out, bool with_data = false);

}  // namespace sconce
