#include "core/scene/tiles_in_use.hpp"

namespace sconce {

TilesInUse tiles_in_use(const Stage& stage) {
  return *stage.memo->get({"tiles in use", stage.room->id, {}}, stage.tiles, [&] {
    std::vector<PictureTiles> pictures;
    for (const LayerArt& layer : stage.tiles.layers) {
      if (!layer.visible) continue;
      for (const UsedTile& used : used_tiles(stage.tiles, layer)) {
        const Frames& frames = used.tile.tileset->frames;
        auto entry = std::ranges::find(pictures, frames.picture, &PictureTiles::picture);
        if (entry == pictures.end()) entry = pictures.insert(entry, {frames.picture});
        entry->tiles.push_back(frames.bounds(used.tile.frame));
      }
    }
    for (auto& [picture, tiles] : pictures) {
      std::ranges::sort(tiles, {}, [](Rect tile) { return std::tuple(tile.y, tile.x, tile.height, tile.width); });
      tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    }
    return TilesInUse(std::move(pictures));
  });
}

std::optional<Rect> place_in_room(const TileArt& art, const PicturePart& part) {
  for (const LayerArt& layer : art.layers) {
    if (!layer.visible) continue;
    for (const UsedTile& used : used_tiles(art, layer)) {
      const Frames& frames = used.tile.tileset->frames;
      const Rect tile = frames.bounds(used.tile.frame);
      if (frames.picture.get() != part.picture || (tile & part.area) != part.area) continue;
      const Rect cell = Rect::cell(used.first_cell, art.tile);
      const bool is_flipped = (layer.tiles.at(used.first_cell) & ~tiled::number_bits) != 0;
      return is_flipped ? cell : part.area.moved(cell.origin() - tile.origin());
    }
  }
  return std::nullopt;
}

}  // namespace sconce
