#include "core/formats/tiled.hpp"

#include <cmath>

#include "core/base/limits.hpp"
#include "core/color/picture.hpp"
#include "core/formats/tiled_parts.hpp"

namespace sconce::tiled {
namespace {

/// Tiled keeps an infinite map in chunks of this size, and draws all that hold a tile.
constexpr Size infinite_chunk{16, 16};

/// "#rrggbb" or "#aarrggbb".
std::optional<Rgba> parse_tint(std::string_view hex) {
  if (hex.starts_with('#')) hex.remove_prefix(1);
  if (hex.size() != 8) return parse_hex(hex);
  const auto front = parse_hex(hex.substr(0, 6));
  const auto back = parse_hex(hex.substr(2));
  if (!front || !back) return std::nullopt;
  return Rgba{back->r, back->g, back->b, front->r};
}

class MapReader {
 public:
  MapReader(const Path& path, const FileReader& read_bytes)
      : file_(path, read_bytes), parts_(file_, read_bytes, map_) {}

  Map read() {
    const Node root = file_.root();
    if (is(root, "tileset")) {
      map_.tilesets.push_back(read_tileset(file_, root, map_.undrawn));
      return std::move(map_);
    }
    if (!is(root, "map")) file_.fail(root, "this is not a Tiled map or tileset");
    read_header(root);
    for (const Node node : root.children("tileset")) parts_.add_tileset(node);
    std::ranges::stable_sort(map_.tilesets, {}, &Tileset::first_number);
    read_layers(root, {});
    // Only now is it known that they are all within the limit together.
    for (const auto& [index, node] : tile_layers_) map_.layers[index].tiles = read_cells(file_, node, map_.cells);
    if (map_.cells.empty()) crop_infinite_map();
    const Size size = Rect::of(map_.cells).pixels(map_.tile).size();
    map_.extent = Rect::at(offsets_.origin(), {size.width + offsets_.width - 1, size.height + offsets_.height - 1});
    return std::move(map_);
  }

 private:
  void read_header(Node root) {
    if (const std::string orientation = word(root, "orientation");
        !orientation.empty() && orientation != "orthogonal") {
      file_.fail(root, fmt::format("the map is {}, and Sconce lights only orthogonal maps; use Export As Image in "
                                   "Tiled, and import that picture as a room",
                                   orientation));
    }
    map_.tile = file_.tile_size(root);
    if (!root.attribute("infinite").as_bool()) {
      map_.cells = {file_.number(root, "width", 1, limits::coordinate),
                    file_.number(root, "height", 1, limits::coordinate)};
      limit_size(root, map_.cells);
    }
    const std::string order = word(root, "renderorder");
    map_.order = {order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
    map_.properties = file_.properties(root);
    if (file_.distance(root, "parallaxoriginx") != 0 || file_.distance(root, "parallaxoriginy") != 0)
      file_.note(map_, root,
                 "the parallax origin is not applied; set it to 0,0 and give each layer an md.scroll property");
  }

  void limit_size(Node node, Size cells) const {
    if (cells.area() > limits::map_cells)
      file_.fail(node, fmt::format("{}x{} is over the limit of {} million cells; split the map", cells.width,
                                   cells.height, limits::map_cells >> 20));
    if (cells.width > limits::coordinate / map_.tile.width || cells.height > limits::coordinate / map_.tile.height)
      file_.fail(node, fmt::format("{}x{} is over the limit of {} pixels a side; split the map", cells.width,
                                   cells.height, limits::coordinate));
  }

  /// Counts the memory that a layer's cells will take, where a grid rounds each side up to 32.
  void limit_cells(Node layer) {
    Rect area = Rect::of(map_.cells);
    std::int64_t listed = 0;
    for (const Node chunk : layer.child("data").children("chunk")) {
      const Rect part = chunk_area(file_, chunk);
      area = area | part;
      chunks_ = chunks_ | part;
      limit_size(chunk, chunks_.size());
      listed += part.size().area();
    }
    constexpr Size rounding{32, 32};
    total_cells_ += std::max(listed, area.cells(rounding).pixels(rounding).size().area());
    if (total_cells_ * sizeof(Cell) > limits::file_bytes) {
      file_.fail(layer,
                 fmt::format("the layers are over the limit of {} MB once decompressed; merge layers or split the map",
                             limits::file_bytes >> 20));
    }
  }

  Look look_of(Node node, Look look) const {
    constexpr double most = limits::coordinate / 4.0;
    look.visible = look.visible && node.attribute("visible").as_bool(true);
    look.x = std::clamp(look.x + file_.distance(node, "offsetx"), -most, most);
    look.y = std::clamp(look.y + file_.distance(node, "offsety"), -most, most);
    look.opacity *= file_.number<double>(node, "opacity", 0, 1, 1.0);
    look.parallax_x *= file_.number<double>(node, "parallaxx", -1e4, 1e4, 1.0);
    look.parallax_y *= file_.number<double>(node, "parallaxy", -1e4, 1e4, 1.0);
    if (const std::string hex = word(node, "tintcolor"); !hex.empty()) {
      const auto tint = parse_tint(hex);
      if (!tint) file_.fail(node, fmt::format("the tint {} is not a colour; give #rrggbb or #aarrggbb", quote(hex)));
      look.tint = tinted(look.tint, *tint);
    }
    return look;
  }

  void read_layers(Node parent, const Look& outer) {
    for (const Node node : parent.children()) {
      if (!is(node, "group") && !is(node, "layer") && !is(node, "imagelayer") && !is(node, "objectgroup")) continue;
      const Look look = look_of(node, outer);
      if (const std::string mode = word(node, "mode"); look.visible && !mode.empty() && mode != "normal")
        file_.note(map_, node,
                   fmt::format("the blend mode {} is drawn as Normal; use Export As Image in Tiled, and show that "
                               "picture in an image layer",
                               quote(mode)));
      if (is(node, "group")) {
        read_layers(node, look);
        continue;
      }
      const auto whole = [](double value) {
        return static_cast<int>(value < 0 ? std::floor(value) : std::ceil(value));
      };
      offsets_ = offsets_ | Rect{whole(look.x), whole(look.y), 1, 1};
      if (is(node, "objectgroup"))
        parts_.add_objects(node, look);
      else
        add_layer(node, look);
    }
  }

  void add_layer(Node node, const Look& look) {
    Layer layer{.name = text(node, "name"), .look = look, .properties = file_.properties(node)};
    if (is(node, "layer")) {
      limit_cells(node);
      tile_layers_.emplace_back(map_.layers.size(), node);
    } else {
      if (look.visible) layer.picture = file_.picture(node);
      if (layer.picture.empty()) return;
      layer.clear_color = parse_hex(text(node.child("image"), "trans"));
      layer.repeats_x = node.attribute("repeatx").as_bool();
      layer.repeats_y = node.attribute("repeaty").as_bool();
    }
    map_.layers.push_back(std::move(layer));
  }

  void crop_infinite_map() {
    Rect used;
    for (const Layer& layer : map_.layers) {
      layer.tiles.for_each_run([&](Point start, int length, Cell) { used = used | Rect::at(start, {length, 1}); });
    }
    used = used.empty() ? Rect{0, 0, 1, 1} : used.cells(infinite_chunk).pixels(infinite_chunk);
    const Rect reach = used | Rect{0, 0, 1, 1};
    if (reach.width > limits::coordinate / 4 / map_.tile.width ||
        reach.height > limits::coordinate / 4 / map_.tile.height)
      file_.fail(file_.root(), "the tiles lie too far from the origin; move them with Offset Map in Tiled");
    map_.origin = used.origin();
    map_.cells = used.size();
    const Point corner = used.origin() * map_.tile;
    for (Object& object : map_.objects) object.bounds = object.bounds.moved(Point{} - corner);
    for (Layer& layer : map_.layers) {
      if (!layer.tiles.empty() && corner != Point{})
        layer.tiles = rewritten(layer.tiles, used, Point{} - used.origin());
      if (layer.picture.empty()) continue;
      layer.look.x -= corner.x;
      layer.look.y -= corner.y;
    }
  }

  Document file_;
  Map map_;
  MapParts parts_;
  /// Each tile layer's place in the map's list, and its element.
  std::vector<std::pair<std::size_t, Node>> tile_layers_;
  /// Holds 0,0 and every layer's offset.
  Rect offsets_{0, 0, 1, 1};
  /// Holds every chunk.
  Rect chunks_;
  std::uint64_t total_cells_ = 0;
};

}  // namespace

Point Look::offset() const { return {static_cast<int>(std::floor(x + 0.5)), static_cast<int>(std::floor(y + 0.5))}; }

Rgba Look::filter() const {
  // Tiled's painter counts opacity in 256ths and rounds down.
  const int alpha = static_cast<int>(opacity * 256) * 255 >> 8;
  return tinted(tint, {255, 255, 255, static_cast<std::uint8_t>(alpha)});
}

const Tileset* Map::tileset_of(Cell cell) const {
  const auto after = std::ranges::upper_bound(tilesets, cell & number_bits, {}, &Tileset::first_number);
  return after == tilesets.begin() ? nullptr : &*(after - 1);
}

Map read(const Path& path, const FileReader& read_bytes) { return MapReader(path, read_bytes).read(); }

}  // namespace sconce::tiled
