#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/grid.hpp"

/// Tiled's XML maps (.tmx) and tilesets (.tsx).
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
  int line = 0;
};
using Properties = std::vector<Property>;

/// The property with this lower-case name, in any letter case.
const Property* find_property(const Properties& properties, std::string_view name);

struct Tileset {
  Cell first_number = 1;
  /// Set, with nothing below it, where the tileset is in a file of its own.
  std::string source;
  std::string name;
  std::string picture;
  std::optional<Rgba> clear_color;
  Size tile;
  int margin = 0;
  int spacing = 0;
  /// Where a tile object's position lies within it, in halves of its size.
  Point object_anchor{0, 2};
  std::map<int, Properties> tile_properties;
};

struct Layer {
  std::string name;
  bool visible = true;
  Grid tiles;
  Properties properties;
};

struct Object {
  std::string name;
  std::string type;
  Rect bounds;
  /// Not 0 for a tile object, whose position is its anchor and not its top-left corner.
  Cell tile = 0;
  bool visible = true;
  Properties properties;
  int line = 0;
};

/// A tileset file reads as a map with that one tileset and no cells.
struct Map {
  Size cells;
  Size tile;
  std::vector<Tileset> tilesets;
  /// From the bottom up, with groups flattened.
  std::vector<Layer> layers;
  std::vector<Object> objects;
  Properties properties;
  /// What the file uses that Sconce does not draw, each as "place: what, and what to do".
  std::vector<std::string> undrawn;
};

Map read(std::string_view bytes);

}  // namespace sconce::tiled
