#include "core/formats/tiled.hpp"

#include <fmt/format.h>

#include <cmath>
#include <pugixml.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/color/picture.hpp"

namespace sconce::tiled {
namespace {

using Node = pugi::xml_node;

class Reader {
 public:
  explicit Reader(std::string_view bytes) {
    for (std::size_t at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1)) {
      line_ends_.push_back(static_cast<std::int32_t>(at));
    }
    // Line ends are left alone so that offsets into tile data still give the line.
    const auto result = document_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default & ~pugi::parse_eol);
    if (!result) {
      throw Error(place(result.offset),
                  fmt::format("this is not valid XML ({}); save it again from Tiled", lowercase(result.description())));
    }
  }

  Map read() {
    const Node root = document_.document_element();
    if (is(root, "tileset")) {
      map_.tilesets.push_back(tileset(root));
      return std::move(map_);
    }
    if (!is(root, "map")) fail(root, "this is not a Tiled map or tileset");
    read_header(root);
    for (const Node child : root.children("tileset")) map_.tilesets.push_back(tileset(child));
    std::ranges::stable_sort(map_.tilesets, {}, &Tileset::first_number);
    read_layers(root, true, 0);
    return std::move(map_);
  }

 private:
  static bool is(Node node, std::string_view name) { return node.name() == name; }
  static std::string text(Node node, const char* name) { return node.attribute(name).value(); }

  int line(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
  }
  std::string place(std::ptrdiff_t offset) const { return fmt::format("line {}", line(offset)); }
  [[noreturn]] void fail(Node node, const std::string& cause) const { throw Error(place(node.offset_debug()), cause); }
  void undrawn(Node node, std::string_view what) {
    map_.undrawn.push_back(fmt::format("{}: {}", place(node.offset_debug()), what));
  }

  template <class Number>
  Number number(Node node, const char* name, Number low, Number high, std::optional<Number> fallback = {}) const {
    const pugi::xml_attribute attribute = node.attribute(name);
    if (!attribute && fallback) return *fallback;
    const auto value = parse_number<Number>(attribute.value());
    if (!value || !(*value >= low && *value <= high)) {
      fail(node, fmt::format("<{}> needs {} to be a number from {} to {}, not {}", node.name(), name, low, high,
                             quote(attribute.value())));
    }
    return *value;
  }
  int pixels(Node node, const char* name) const {
    return static_cast<int>(
        std::floor(number<double>(node, name, -limits::coordinate / 4.0, limits::coordinate / 4.0, 0.0)));
  }
  Size tile_size(Node node) const {
    return {number(node, "tilewidth", 1, limits::tile_side), number(node, "tileheight", 1, limits::tile_side)};
  }

  void read_header(Node root) {
    const std::string orientation = lowercase(trimmed(root.attribute("orientation").as_string("orthogonal")));
    if (orientation != "orthogonal")
      fail(root, fmt::format("the map is {}, and Sconce lights only orthogonal maps", orientation));
    if (root.attribute("infinite").as_bool())
      fail(root, "the map is infinite; untick Infinite in Tiled's Map Properties");
    map_.tile = tile_size(root);
    map_.cells = {number(root, "width", 1, limits::coordinate / map_.tile.width),
                  number(root, "height", 1, limits::coordinate / map_.tile.height)};
    if (map_.cells.area() > limits::map_cells) {
      fail(root, fmt::format("{}x{} is over the limit of {} million cells; split the map", map_.cells.width,
                             map_.cells.height, limits::map_cells >> 20));
    }
    map_.properties = properties(root, 0);
  }

  void limit_nesting(Node node, int depth) const {
    if (depth >= limits::nesting) fail(node, fmt::format("elements nest more than {} deep", limits::nesting));
  }

  std::string property_json(Node node, const std::string& value, int depth) const {
    const std::string type = text(node, "type");
    if (type == "bool") return lowercase(trimmed(value)) == "true" || value == "1" ? "true" : "false";
    if (type == "int" || type == "object" || type == "float") {
      const auto parsed = parse_number<double>(value);
      if (!parsed || !std::isfinite(*parsed)) fail(node, fmt::format("{} is not a number", quote(value)));
      return fmt::format("{}", *parsed);
    }
    if (type != "class") return json_string(value);
    std::map<std::string, std::string> members;
    for (const Property& member : properties(node, depth + 8)) members[json_string(member.name)] = member.json;
    std::string json;
    for (const auto& [name, member] : members) json += fmt::format("{}{}:{}", json.empty() ? "" : ",", name, member);
    return "{" + json + "}";
  }

  Properties properties(Node owner, int depth) const {
    limit_nesting(owner, depth);
    Properties result;
    for (const Node node : owner.child("properties").children("property")) {
      std::string value = node.attribute("value") ? text(node, "value") : node.child_value();
      std::erase(value, '\r');
      result.push_back({text(node, "name"), value, property_json(node, value, depth), line(node.offset_debug())});
    }
    return result;
  }

  Tileset tileset(Node node) {
    Tileset result{.first_number = number<Cell>(node, "firstgid", 1, number_bits, 1), .source = text(node, "source")};
    if (!result.source.empty()) return result;
    result.name = text(node, "name");
    const Node image = node.child("image");
    result.picture = text(image, "source");
    if (result.picture.empty())
      fail(node, fmt::format("tileset {} is not cut from one picture; base it on a tileset image", quote(result.name)));
    result.clear_color = parse_hex(text(image, "trans"));
    result.tile = tile_size(node);
    result.margin = number<int>(node, "margin", 0, limits::picture_side, 0);
    result.spacing = number<int>(node, "spacing", 0, limits::picture_side, 0);
    if (const std::string anchor = text(node, "objectalignment"); !anchor.empty() && anchor != "unspecified") {
      result.object_anchor = {anchor.ends_with("left") ? 0 : (anchor.ends_with("right") ? 2 : 1),
                              anchor.starts_with("top") ? 0 : (anchor.starts_with("bottom") ? 2 : 1)};
    }
    for (const Node tile : node.children("tile")) {
      result.tile_properties[number<int>(tile, "id", 0, number_bits)] = properties(tile, 0);
    }
    if (const Node offset = node.child("tileoffset"))
      undrawn(offset, "the tileset's drawing offset is not applied; set it to 0");
    if (const Node animated = node.find_child([](Node tile) { return !tile.child("animation").empty(); })) {
      undrawn(animated, "animated tiles stand still; place an actor where you need movement");
    }
    return result;
  }

  void read_layers(Node parent, bool parent_visible, int depth) {
    limit_nesting(parent, depth);
    for (const Node node : parent.children()) {
      const bool visible = parent_visible && node.attribute("visible").as_bool(true);
      if (is(node, "imagelayer")) undrawn(node, "image layers are not drawn; cut the picture into tiles");
      if (is(node, "objectgroup")) read_objects(node, visible);
      if (!is(node, "layer") && !is(node, "group")) continue;
      if (pixels(node, "offsetx") != 0 || pixels(node, "offsety") != 0)
        undrawn(node, "the layer's offset is not applied; set it to 0");
      if (number<double>(node, "opacity", 0, 1, 1.0) < 1 || node.attribute("tintcolor")) {
        undrawn(node, "the layer's opacity and tint are not applied; paint them into the tiles");
      }
      if (is(node, "group")) {
        read_layers(node, visible, depth + 1);
      } else {
        map_.layers.push_back({text(node, "name"), visible, tiles(node), properties(node, 0)});
      }
    }
  }

  Grid tiles(Node layer) const {
    const Node data = layer.child("data");
    const std::string name = quote(text(layer, "name"));
    if (lowercase(trimmed(text(data, "encoding"))) != "csv") {
      fail(layer,
           fmt::format("layer {} is not stored as CSV; set Tile Layer Format to CSV in Tiled's Map Properties", name));
    }
    const std::string_view all = data.child_value();
    std::string_view rest = trimmed(all);
    const auto fail_here = [&](const std::string& cause) {
      throw Error(place(data.first_child().offset_debug() + (rest.data() - all.data())),
                  fmt::format("layer {} {}", name, cause));
    };
    const std::string expected =
        fmt::format("cells than the map's {}x{}; save it again from Tiled", map_.cells.width, map_.cells.height);
    Grid grid;
    std::vector<Cell> row;
    for (int y = 0; y < map_.cells.height; ++y, row.clear()) {
      while (std::ssize(row) < map_.cells.width) {
        if (rest.empty()) fail_here("has fewer " + expected);
        const std::string_view field = rest.substr(0, rest.find(','));
        const auto cell = parse_number<Cell>(field);
        if (!cell)
          fail_here(fmt::format("has {} at cell {},{}, where a tile number belongs", quote(field), row.size(), y));
        row.push_back((*cell & number_bits) == 0 ? 0 : *cell);
        rest = trimmed(rest.substr(std::min(rest.size(), field.size() + 1)));
      }
      grid.write_row({0, y}, row);
    }
    if (!rest.empty()) fail_here("has more " + expected);
    return grid;
  }

  void read_objects(Node group, bool visible) {
    const Point offset{pixels(group, "offsetx"), pixels(group, "offsety")};
    for (const Node node : group.children("object")) {
      if (node.attribute("template")) undrawn(node, "object templates are not read; use Detach in Tiled");
      map_.objects.push_back({
          .name = text(node, "name"),
          // Tiled 1.9 wrote "class"; the versions before and after write "type".
          .type = text(node, node.attribute("class") ? "class" : "type"),
          .bounds =
              Rect{pixels(node, "x"), pixels(node, "y"), pixels(node, "width"), pixels(node, "height")}.moved(offset),
          .tile = number<Cell>(node, "gid", 0, ~Cell{0}, 0),
          .visible = visible && node.attribute("visible").as_bool(true),
          .properties = properties(node, 0),
          .line = line(node.offset_debug()),
      });
      if (map_.objects.back().tile != 0 && pixels(node, "rotation") != 0)
        undrawn(node, "actors are not rotated; draw a turned frame");
    }
  }

  pugi::xml_document document_;
  std::vector<std::int32_t> line_ends_;
  Map map_;
};

}  // namespace

const Property* find_property(const Properties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, [](const Property& p) { return lowercase(trimmed(p.name)); });
  return found == properties.end() ? nullptr : &*found;
}

Map read(std::string_view bytes) { return Reader(bytes).read(); }

}  // namespace sconce::tiled
