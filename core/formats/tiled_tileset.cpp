#include "core/base/limits.hpp"
#include "core/color/picture.hpp"
#include "core/formats/tiled_document.hpp"

namespace sconce::tiled {
namespace {

Tile read_tile(const Document& document, Node node) {
  const auto side = [&](const char* name) { return document.number<int>(node, name, 0, limits::picture_side, 0); };
  Tile tile{.type = type_of(node),
            .properties = document.properties(node),
            .picture = document.picture(node),
            .part = {side("x"), side("y"), side("width"), side("height")}};
  for (const Node frame : node.child("animation").children("frame")) {
    constexpr int day = 24 * 60 * 60 * 1000;
    tile.animation.push_back(
        {document.number<int>(frame, "tileid", 0, number_bits), document.number(frame, "duration", 0, day)});
  }
  return tile;
}

Point anchor_named(std::string_view name) {
  Point anchor{1, 1};
  if (name.ends_with("left")) anchor.x = 0;
  if (name.ends_with("right")) anchor.x = 2;
  if (name.starts_with("top")) anchor.y = 0;
  if (name.starts_with("bottom")) anchor.y = 2;
  return anchor;
}

}  // namespace

Tileset read_tileset(const Document& document, Node node, std::vector<std::string>& undrawn) {
  const Node offset = node.child("tileoffset");
  Tileset tileset{.file = document.path(),
                  .name = text(node, "name"),
                  .picture = document.picture(node),
                  .clear_color = parse_hex(text(node.child("image"), "trans")),
                  .margin = document.number<int>(node, "margin", 0, limits::picture_side, 0),
                  .spacing = document.number<int>(node, "spacing", 0, limits::picture_side, 0),
                  .offset = {document.pixels(offset, "x"), document.pixels(offset, "y")}};
  if (!tileset.picture.empty()) tileset.tile = document.tile_size(node);
  if (const std::string anchor = word(node, "objectalignment"); !anchor.empty() && anchor != "unspecified")
    tileset.object_anchor = anchor_named(anchor);
  for (const Node tile : node.children("tile"))
    tileset.tiles[document.number<int>(tile, "id", 0, number_bits)] = read_tile(document, tile);
  if (word(node, "tilerendersize") == "grid") {
    undrawn.push_back(
        fmt::format("tileset {}: its tiles are not scaled to the map's grid; resize their pictures, and set Tile "
                    "Render Size to Tile Size",
                    quote(tileset.name)));
  }
  return tileset;
}

}  // namespace sconce::tiled
