#include "core/formats/tiled_parts.hpp"

#include <cmath>
#include <utility>

#include "core/base/limits.hpp"

namespace sconce::tiled {
namespace {

/// About the memory that they take.
std::size_t bytes_of(const Properties& properties) {
  std::size_t bytes = 0;
  for (const Property& p : properties)
    bytes += sizeof p + p.name.size() + p.text.size() + p.json.size() + p.place.size();
  return bytes;
}

std::size_t bytes_of(const Tileset& tileset) {
  // With its paths, and what drawing adds.
  std::size_t bytes = 4096 + tileset.name.size();
  for (const auto& [number, tile] : tileset.tiles) {
    bytes += sizeof tile + tile.type.size() + bytes_of(tile.properties) + std::span(tile.animation).size_bytes() +
             tile.picture.native().size();
  }
  return bytes;
}

/// Of the properties that a tile object takes from its tile.
std::size_t inherited_bytes(const Map& map, Cell cell) {
  const Tileset* tileset = map.tileset_of(cell);
  if (tileset == nullptr) return 0;
  const auto tile = tileset->tiles.find(static_cast<int>((cell & number_bits) - tileset->first_number));
  return tile == tileset->tiles.end() ? 0 : bytes_of(tile->second.properties);
}

}  // namespace

void MapParts::limit_copies(Node node, std::size_t bytes) {
  copied_bytes_ += bytes;
  if (copied_bytes_ <= limits::file_bytes) return;
  file_.fail(node, fmt::format("the tilesets and objects, with all that they inherit, are over the limit of {} MB; "
                               "split the map",
                               limits::file_bytes >> 20));
}

const Tileset& MapParts::external_tileset(const Path& path) {
  if (const auto found = tileset_files_.find(path); found != tileset_files_.end()) return found->second;
  const Document document(path, read_bytes_);
  if (!is(document.root(), "tileset") || !document.link(document.root(), "source").empty())
    document.fail(document.root(), "this is not a Tiled tileset");
  return tileset_files_[path] = read_tileset(document, document.root(), map_.undrawn);
}

void MapParts::add_tileset(Node node) {
  const Path source = file_.link(node, "source");
  map_.tilesets.push_back(source.empty() ? read_tileset(file_, node, map_.undrawn) : external_tileset(source));
  limit_copies(node, bytes_of(map_.tilesets.back()));
  map_.tilesets.back().first_number = file_.number<Cell>(node, "firstgid", 1, number_bits, 1);
}

Cell MapParts::first_number_of(const Path& path) {
  const auto found = std::ranges::find(map_.tilesets, path, &Tileset::file);
  if (found != map_.tilesets.end()) return found->first_number;
  constexpr Cell room_for_tiles = 1 << 20;
  const Cell first =
      map_.tilesets.empty() ? 1 : std::min(number_bits, map_.tilesets.back().first_number + room_for_tiles);
  return map_.tilesets.emplace_back(external_tileset(path)).first_number = first;
}

MapParts::Template MapParts::read_object(const Document& document, Node node, Template base) {
  Object& object = base.object;
  if (!text(node, "name").empty()) object.name = text(node, "name");
  if (!type_of(node).empty()) object.type = type_of(node);
  object.bounds.x = document.pixels(node, "x");
  object.bounds.y = document.pixels(node, "y");
  if (node.attribute("width")) object.bounds.width = document.pixels(node, "width");
  if (node.attribute("height")) object.bounds.height = document.pixels(node, "height");
  if (node.attribute("rotation")) base.is_rotated = std::fmod(document.distance(node, "rotation"), 360) != 0;
  object.tile = document.number<Cell>(node, "gid", 0, ~Cell{0}, object.tile);
  object.visible = node.attribute("visible").as_bool(object.visible);
  const Properties defaults = std::exchange(object.properties, document.properties(node));
  inherit_properties(object.properties, defaults);
  return base;
}

const MapParts::Template& MapParts::template_at(const Path& path) {
  if (const auto found = templates_.find(path); found != templates_.end()) return found->second;
  const Document document(path, read_bytes_);
  const Node node = document.root().child("object");
  if (!is(document.root(), "template") || !node) document.fail(document.root(), "this is not a Tiled template");
  Template result = read_object(document, node, {});
  for (Property& property : result.object.properties) property.place = to_text(path.filename()) + ", " + property.place;
  if (Cell& tile = result.object.tile; tile != 0) {
    // A template numbers its tile by a tileset list of its own.
    const Node tileset = document.root().child("tileset");
    const Path source = document.link(tileset, "source");
    if (source.empty()) document.fail(node, "the template's tileset is missing; save it again from Tiled");
    tile += first_number_of(source) - document.number<Cell>(tileset, "firstgid", 1, tile & number_bits, 1);
  }
  return templates_[path] = std::move(result);
}

void MapParts::add_objects(Node group, const Look& look) {
  const std::size_t first = map_.objects.size();
  bool has_actor = false;
  for (const Node node : group.children("object")) {
    const Path source = file_.link(node, "template");
    auto [object, is_rotated] = read_object(file_, node, source.empty() ? Template{} : template_at(source));
    object.bounds = object.bounds.moved(look.offset());
    object.visible = object.visible && look.visible;
    object.place = file_.place(node);
    limit_copies(node, sizeof object + object.name.size() + object.type.size() + bytes_of(object.properties) +
                           inherited_bytes(map_, object.tile));
    has_actor = has_actor || (object.tile != 0 && object.visible);
    if (object.tile != 0 && object.visible && is_rotated)
      file_.note(map_, node, "actors are not rotated; draw a turned frame");
    map_.objects.push_back(std::move(object));
  }
  if (word(group, "draworder") != "index") {
    // Only tile objects are drawn, so the others keep the order in which they were made.
    std::ranges::stable_sort(std::span(map_.objects).subspan(first), {}, [](const Object& object) {
      return object.tile != 0 ? std::optional(object.bounds.y) : std::nullopt;
    });
  }
  if (has_actor && (look.filter() != Look{}.filter() || look.parallax_x != 1 || look.parallax_y != 1))
    file_.note(
        map_, group,
        "actors take no opacity, tint or parallax from their layer; put scenery in a tile layer or an image layer");
}

}  // namespace sconce::tiled
