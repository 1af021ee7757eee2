#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/files.hpp"
#include "core/base/grid.hpp"
#include "core/base/shared.hpp"
#include "core/project/settings.hpp"

namespace sconce {

/// Unique among things of its kind in one owner, and unchanged by renaming.
using Id = std::string;
/// The game's own data. Each value is JSON text.
using Properties = std::map<std::string, std::string>;
/// Painted lighting layers by key. An empty grid is not kept.
using PaintedLayers = std::map<std::string, Grid, std::less<>>;

enum class Direction { None, Down, Up, Left, Right };

/// None for any but left and right.
constexpr Direction opposite_side(Direction direction) {
  if (direction == Direction::Left) return Direction::Right;
  return direction == Direction::Right ? Direction::Left : Direction::None;
}

/// Frames are named by column and row everywhere, so that enlarging a picture moves nothing.
struct Animation {
  Id id;
  std::string name;
  std::vector<Point> frames;
  int ticks_per_frame = 8;
  /// The player shows it when walking this way.
  Direction walks = Direction::None;
  /// Its frames show flipped across, so that one direction's art and lighting can serve the other.
  bool mirrored = false;

  bool operator==(const Animation&) const = default;
};

/// How a picture is cut up, in pixels. With an empty `size` the whole picture is one frame.
struct FrameGrid {
  Size size;
  int margin = 0;
  int spacing = 0;

  bool operator==(const FrameGrid&) const = default;
};

/// Linked art cut into frames or tiles, with the lighting painted over it.
struct Sheet {
  Id id;
  std::string name;
  Path picture;
  /// The Tiled file that gives these tiles their properties and clear colour, if any.
  Path tiled_source;
  /// Tiles are unrelated pictures, where a sprite sheet's frames share their colours.
  bool is_tileset = false;
  FrameGrid grid;
  std::vector<Animation> animations;
  Settings settings;
  PaintedLayers painted;
  /// A checksum for each frame as it was when last painted, by which paint follows frames that move in the picture.
  Grid prints;

  bool operator==(const Sheet&) const = default;
};

struct Light {
  Id id;
  std::string name;
  /// In room pixels.
  Point position;
  bool on = true;
  /// How many tiles further than usual it reaches.
  int strength = 0;
  Settings settings;
  Properties properties;

  static constexpr int most_strength = 30;
  bool operator==(const Light&) const = default;
};

struct Actor {
  Id id;
  std::string name;
  /// Empty for a start position that has no art yet.
  Id sheet;
  /// With none, the actor shows `frame`.
  Id animation;
  Point frame;
  /// The top-left corner, in room pixels.
  Point position;
  bool flip_x = false;
  bool flip_y = false;
  Settings settings;
  Properties properties;

  bool operator==(const Actor&) const = default;
};

/// Tiles painted from one sheet, or (with no sheet) what Sconce keeps about the linked map's layer of this name.
struct TileLayer {
  Id id;
  std::string name;
  Id sheet;
  bool visible = true;
  Settings settings;
  /// Each cell is `tile_cell(frame)`, with Tiled's flip bits.
  Grid tiles;

  static constexpr int row_stride = 10'000;
  static constexpr Cell tile_cell(Point frame) { return static_cast<Cell>(frame.y * row_stride + frame.x + 1); }
  bool operator==(const TileLayer&) const = default;
};

/// Settings for one screen of a large room.
struct Screen {
  /// Column and row.
  Point place;
  Settings settings;

  bool operator==(const Screen&) const = default;
};

struct Room {
  Id id;
  std::string name;
  /// A Tiled map or a picture, drawn under the painted layers. While it can be read, it decides `cells` and `tile`.
  Path map;
  /// The cell of an infinite map, as Tiled numbers them, that is the room's 0,0.
  std::optional<Point> map_origin;
  Size cells{16, 14};
  Size tile{16, 16};
  Settings settings;
  std::vector<Screen> screens;
  std::vector<TileLayer> layers;
  std::vector<Light> lights;
  /// The first is the player. Later ones are in front.
  std::vector<Actor> actors;
  PaintedLayers painted;
  Properties properties;

  /// Null where that screen overrides nothing.
  const Settings* screen_settings(Point place) const;
  bool within_limits() const;
  bool operator==(const Room&) const = default;
};

/// Something that rooms and sheets share by id, such as a palette, a curve or a model. A mode says what kinds there
/// are.
struct Asset {
  Id id;
  std::string name;
  std::string kind;
  Settings settings;

  bool operator==(const Asset&) const = default;
};

/// Room settings under a name.
struct Preset {
  Id id;
  std::string name;
  Settings settings;

  bool operator==(const Preset&) const = default;
};

/// What to look at. Left empty, it is the first room, else the first sheet, in the project's mode.
struct View {
  std::string mode;
  /// Each "KEY=VALUE", holding everywhere.
  std::vector<std::string> assignments;
  Id room;
  Id sheet;
  Id asset;
  /// The sheet's frame, in reading order.
  int index = 0;
  int tick = 0;
  std::optional<Point> camera;
  /// Keys held over ticks: "10-29:right,30-39:up+left".
  std::string input;
  /// The id of one of the mode's views. Empty for the lit picture.
  std::string show;

  static constexpr int most_ticks = 1'000'000'000;

  bool operator==(const View&) const = default;
};

/// An export that can be done again.
struct Export {
  std::string format;
  Path path;
  View view;

  bool operator==(const Export&) const = default;
};

/// All of a user's work, as a plain value that is cheap to copy. Its paths are absolute.
struct Project {
  std::string mode = "pce";
  Settings settings;
  std::vector<Shared<Sheet>> sheets;
  std::vector<Shared<Room>> rooms;
  std::vector<Shared<Asset>> assets;
  std::vector<Export> exports;
  std::vector<Preset> presets;

  bool operator==(const Project&) const = default;
};

template <class Thing>
const Thing& plain(const Thing& thing) {
  return thing;  // NOLINT(bugprone-return-const-ref-from-parameter): it is given the items of lists.
}
template <class Thing>
const Thing& plain(const Shared<Thing>& thing) {
  return *thing;
}

/// The thing with this id, or null.
template <class Item>
auto find_id(const std::vector<Item>& items, std::string_view id) {
  const auto found = std::ranges::find_if(items, [&](const Item& item) { return plain(item).id == id; });
  return found == items.end() ? nullptr : &plain(*found);
}

/// The same for editing, which unshares it.
template <class Thing>
Thing* edit_id(std::vector<Thing>& items, std::string_view id) {
  const auto found = std::ranges::find(items, id, &Thing::id);
  return found == items.end() ? nullptr : &*found;
}
template <class Thing>
Thing* edit_id(std::vector<Shared<Thing>>& items, std::string_view id) {
  const auto found = std::ranges::find_if(items, [&](const Shared<Thing>& item) { return item->id == id; });
  return found == items.end() ? nullptr : &found->edit();
}

template <class Item>
void erase_id(std::vector<Item>& items, const Id& id) {
  std::erase_if(items, [id](const Item& item) { return plain(item).id == id; });
}

/// Makes readable ids that differ from one another and from those of some existing things.
class IdMaker {
 public:
  IdMaker() = default;
  template <class Item>
  explicit IdMaker(const std::vector<Item>& items) {
    for (const Item& item : items) taken_.insert(plain(item).id);
  }
  /// "Great Hall" gives "great-hall", then "great-hall-2".
  Id make(std::string_view name);

 private:
  std::set<Id> taken_;
  std::map<Id, int> last_suffix_;
};

/// Visits the settings of the project and of everything in it, which unshares it all.
void for_each_settings(Project& project, const std::function<void(Settings&)>& visit);

/// An empty grid where nothing is painted.
Grid painted_grid(const PaintedLayers& layers, std::string_view key);
void store_painted(PaintedLayers& layers, std::string_view key, Grid grid);

}  // namespace sconce
