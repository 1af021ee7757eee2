#pragma once

#include "core/formats/tiled.hpp"
#include "core/scene/frames.hpp"

namespace sconce {

/// The tiles of its own tileset that a tile shows in turn, for ever.
struct TileAnimation {
  struct Step {
    Point frame;
    /// Above 0.
    std::int64_t milliseconds = 0;
  };

  std::vector<Step> steps;

  std::int64_t length() const;
  /// Which of `steps` shows at this time.
  int step_at(std::int64_t milliseconds) const;
};

/// One of the artist's tiles, as it lies in a tile that was cut from a drawing of its layer.
struct TilePart {
  /// The first number of its tileset, which is among the same layer's.
  Cell tileset = 0;
  Point frame;
  Cell flips = 0;
  /// From the cut tile's corner.
  Point corner;
};

struct Tileset {
  Frames frames;
  /// Number `first_number + row * stride + column` is the tile at that column and row.
  Cell first_number = 1;
  int stride = TileLayer::row_stride;
  Path picture;
  /// Which tiles are solid and which opaque, with a cell for each tile.
  PaintedLayers marks;
  /// By the tile that is placed in the map. Null where none is animated.
  std::shared_ptr<const std::map<Point, TileAnimation>> animations;
  /// The animations that are past their first step, and the step that each shows.
  std::map<Point, int> steps;
  /// Set where `frames` has a layer's tint or opacity in it: the picture without them.
  std::shared_ptr<const Picture> untinted;
  /// Set for tiles cut from a drawing, which are one below another: what each is made of, from the bottom up.
  std::shared_ptr<const std::vector<std::vector<TilePart>>> parts;

  /// Null for a tile that stands still.
  const TileAnimation* animation_of(Point frame) const;
  bool operator==(const Tileset&) const = default;
};

/// What a cell of a tile layer shows.
struct Tile {
  const Tileset* tileset = nullptr;
  Point frame;
  /// Tiled's flip bits.
  Cell flips = 0;
  /// The tile that the cell names. It differs from `frame` where it is animated.
  Point named;

  bool is_turned() const { return (flips & tiled::flip_diagonal_bit) != 0; }
  /// Where it lies when it stands on the bottom-left corner of `box`, as in Tiled.
  Rect standing_in(Rect box) const {
    const Size own = tileset->frames.grid.size;
    const Size size = is_turned() ? Size{own.height, own.width} : own;
    return Rect::at({box.x, box.bottom() - size.height}, size);
  }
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
  /// Set where `tiles` were cut from a drawing of the layer: the tiles as the artist placed them.
  std::optional<Grid> placed;
  /// Its opacity is in its tiles' alpha.
  bool translucent = false;

  /// The tile that says whether this cell is solid or opaque, by its `named` frame.
  std::optional<Tile> placed_tile(Point cell) const {
    return find_tile(*tilesets, (placed ? *placed : tiles).at(cell));
  }
  bool operator==(const LayerArt&) const = default;
};

/// A room's whole background.
struct TileArt {
  /// In pixels.
  Size size;
  Size tile;
  /// From the bottom up.
  std::vector<LayerArt> layers;
  /// In pixels: what linked layers cover, where their offsets take them past `bounds`. Only the unlit picture has it.
  Rect extent;

  Rect bounds() const { return Rect::of(size); }
  Rect whole() const { return bounds() | extent; }
  Rect cells() const { return bounds().cells(tile); }
  bool operator==(const TileArt&) const = default;
};

/// All that decides how one area of the art looks. What is prepared for the area is kept by it, so that a stroke
/// elsewhere costs nothing there.
struct TileExcerpt {
  struct Layer {
    std::size_t index = 0;
    bool visible = false;
    Bitmap<Cell> tiles;
    Shared<std::vector<Tileset>> tilesets;

    bool operator==(const Layer&) const = default;
  };

  /// `area` is in pixels.
  TileExcerpt(const TileArt& art, Rect area);

  Rect shown;
  Size tile;
  /// Those that have tiles here, and are visible or mark another.
  std::vector<Layer> layers;

  bool operator==(const TileExcerpt&) const = default;
};

/// A tile that a layer uses, and the first cell that holds it.
struct UsedTile {
  Tile tile;
  Point first_cell;
  std::int64_t uses = 0;
};
/// Each tile once, flips aside, in order. Every step of an animation counts, so the list is the same at every tick.
std::vector<UsedTile> used_tiles(const TileArt& art, const LayerArt& layer);

bool is_animated(const TileArt& art, const LayerArt& layer);
/// The art with its animations at this tick. Empty where that is how it looks already.
std::optional<TileArt> tiles_at_tick(const TileArt& art, int tick);

/// Calls `put(start, length, from, step)` for each row of a tile within `clip`: `length` pixels from `start` show the
/// picture's pixels at `from`, `from + step` and so on.
template <class Put>
void for_each_tile_row(const Tile& tile, Rect place, Rect clip, Put put) {
  const Point source = tile.tileset->frames.bounds(tile.frame).origin();
  const bool flip_x = (tile.flips & tiled::flip_x_bit) != 0;
  const bool flip_y = (tile.flips & tiled::flip_y_bit) != 0;
  const Rect shown = place & clip;
  const int along = flip_x ? -1 : 1;
  const Point step = tile.is_turned() ? Point{0, along} : Point{along, 0};
  for (int y = shown.y; y < shown.bottom(); ++y) {
    const Point local = unflipped(Point{shown.x, y} - place.origin(), place.size(), flip_x, flip_y);
    put(Point{shown.x, y}, shown.width, source + (tile.is_turned() ? Point{local.y, local.x} : local), step);
  }
}

/// Calls `visit(tile, place, clip)` for each of the layer's tiles within `area`. A tile is cut off at its cell's edges.
template <class Visit>
void for_each_tile(const TileArt& art, const LayerArt& layer, Rect area, Visit visit) {
  const Rect cells = area.cells(art.tile);
  const Bitmap<Cell> numbers = layer.tiles.read(cells);
  for (const Point cell : Points(cells)) {
    const Rect box = Rect::cell(cell, art.tile);
    if (const auto tile = find_tile(*layer.tilesets, numbers[cell - cells.origin()]))
      visit(*tile, tile->standing_in(box), box & area);
  }
}

/// Calls `put(room_pixel, tileset, picture_pixel)` for each pixel of the layer's tiles within `area`.
template <class Put>
void for_each_tile_pixel(const TileArt& art, const LayerArt& layer, Rect area, Put put) {
  for_each_tile(art, layer, area & art.bounds(), [&](const Tile& tile, Rect place, Rect clip) {
    for_each_tile_row(tile, place, clip, [&](Point start, int length, Point from, Point step) {
      for (int x = start.x; x < start.x + length; ++x, from = from + step) put(Point{x, start.y}, *tile.tileset, from);
    });
  });
}

/// The visible layers as drawn, unlit and with their alpha. `as_in_tiled` adds data layers and the whole `extent`.
void draw_tiles(const TileArt& art, Rect area, Image& out, bool as_in_tiled = false);

}  // namespace sconce
