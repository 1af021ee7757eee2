#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.hpp"
#include "core/base/grid.hpp"

/// Tiled's maps, tilesets and templates, as XML (.tmx, .tsx, .tx) or JSON (.tmj, .tsj, .tj).
namespace sconce::tiled {

/// The top bits of a tile number. A diagonal flip swaps x and y, and comes before the other two.
constexpr Cell flip_x_bit = 1U << 31;
constexpr Cell flip_y_bit = 1U << 30;
constexpr Cell flip_diagonal_bit = 1U << 29;
constexpr Cell number_bits = (1U << 28) - 1;

struct Property {
  std::string name;
  /// As typed. A class property has none.
  std::string text;
  /// The same value as JSON of its own type.
  std::string json;
  /// For messages: a line, or a JSON path.
  std::string place;
};
using Properties = std::vector<Property>;

/// The property with this lower-case name, in any letter case.
const Property* find_property(const Properties& properties, std::string_view name);

/// Adds those of `defaults` that `properties` does not name.
void inherit_properties(Properties& properties, const Properties& defaults);

struct AnimationFrame {
  int tile = 0;
  int milliseconds = 0;
};

/// What a tileset says about one of its tiles.
struct Tile {
  std::string type;
  Properties properties;
  std::vector<AnimationFrame> animation;
  /// Set in a collection of images.
  Path picture;
  /// The part of `picture` that is the tile. Empty for all of it.
  Rect part;
};

struct Tileset {
  Cell first_number = 1;
  /// Its own file, or the map's.
  Path file;
  std::string name;
  /// Empty for a collection of images.
  Path picture;
  std::optional<Rgba> clear_color;
  Size tile;
  int margin = 0;
  int spacing = 0;
  /// Its tiles are drawn this many pixels from their places.
  Point offset;
  /// Where a tile object's position lies within it, in halves of its size.
  Point object_anchor{0, 2};
  /// By number within the tileset, from 0.
  std::map<int, Tile> tiles;
};

/// How a layer shows, with the groups that hold it taken into account.
struct Look {
  bool visible = true;
  /// In pixels.
  double x = 0;
  double y = 0;
  double opacity = 1;
  Rgba tint{255, 255, 255, 255};
  double parallax_x = 1;
  double parallax_y = 1;

  Point offset() const;
  /// What multiplies each pixel: the tint, with the opacity in its alpha.
  Rgba filter() const;
};

/// A tile layer, or an image layer.
struct Layer {
  std::string name;
  Look look;
  Grid tiles;
  Properties properties;
  /// Set for an image layer, whose top-left corner is at its offset.
  Path picture;
  std::optional<Rgba> clear_color;
  bool repeats_x = false;
  bool repeats_y = false;
};

struct Object {
  std::string name;
  std::string type;
  Rect bounds;
  /// Not 0 for a tile object, whose position is its anchor and not its top-left corner.
  Cell tile = 0;
  bool visible = true;
  Properties properties;
  std::string place;
};

/// A tileset file reads as a map with that one tileset and no cells.
/// An infinite map is cut to the 16x16 chunks that hold tiles, and everything is moved so that the first is at 0,0.
struct Map {
  /// Set for an infinite map: which cell, as Tiled numbers them, is now 0,0.
  std::optional<Point> origin;
  Size cells;
  Size tile;
  /// In pixels: the cells, and as far past them as any layer's offset reaches.
  Rect extent;
  /// Which way the cells are drawn along each axis, 1 or -1. It decides how large tiles overlap.
  Point order{1, 1};
  /// By first number.
  std::vector<Tileset> tilesets;
  /// From the bottom up, with groups flattened. Hidden image layers are left out.
  std::vector<Layer> layers;
  /// From back to front.
  std::vector<Object> objects;
  Properties properties;
  /// What the files use that Sconce does not draw, each as "place: what, and what to do".
  std::vector<std::string> undrawn;

  /// Null for a number below the first tileset's.
  const Tileset* tileset_of(Cell cell) const;
};

using FileReader = std::function<std::string(const Path&)>;

/// Reads the tilesets and templates that the file names too, but no pictures. The paths that it gives are absolute.
Map read(const Path& path, const FileReader& read_bytes);

/// The cells of `area`, each changed by `change` and moved by `by`.
Grid rewritten(const Grid& tiles, Rect area, Point by, const std::function<Cell(Cell)>& change = std::identity());

}  // namespace sconce::tiled
