#include "core/scene/tile_art.hpp"

#include <unordered_map>

namespace sconce {

std::optional<Tile> find_tile(const std::vector<Tileset>& tilesets, Cell cell) {
  const Cell number = cell & tiled::number_bits;
  const auto after = std::ranges::upper_bound(tilesets, number, {}, &Tileset::first_number);
  if (after == tilesets.begin()) return std::nullopt;
  const Tileset& tileset = *(after - 1);
  const auto local = static_cast<int>(number - tileset.first_number);
  const Point frame{local % tileset.stride, local / tileset.stride};
  if (!tileset.frames.has(frame)) return std::nullopt;
  return Tile{&tileset, frame, cell & ~tiled::number_bits};
}

std::vector<UsedTile> used_tiles(const TileArt& art, const LayerArt& layer) {
  std::unordered_map<Cell, UsedTile> by_number;
  const Rect cells = art.cells();
  layer.tiles.for_each_run([&](Point start, int length, Cell cell) {
    if (cells.contains(start))
      by_number.try_emplace(cell & tiled::number_bits, UsedTile{.first_cell = start}).first->second.uses += length;
  });
  std::vector<UsedTile> used;
  for (const auto& [number, entry] : std::map(by_number.begin(), by_number.end())) {
    if (const auto tile = find_tile(*layer.tilesets, number)) used.push_back({*tile, entry.first_cell, entry.uses});
  }
  return used;
}

void draw_tiles(const TileArt& art, Rect area, Image& out, bool with_data) {
  out.reshape(area.size());
  out.fill({});
  for (const LayerArt& layer : art.layers) {
    if (!layer.visible && !(with_data && layer.shown_as_data)) continue;
    for_each_tile_pixel(art, layer, area, [&](Point at, const Tileset& tileset, Point from) {
      Rgba& pixel = out[at - area.origin()];
      pixel = over(tileset.frames.picture->colors[from], pixel);
    });
  }
}

}  // namespace sconce
