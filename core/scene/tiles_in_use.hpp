#pragma once

#include "core/scene/stage.hpp"

/// What a room's colours are fitted to. It says nothing of where or how often a tile is used, so that painting more of
/// the same neither shifts the colours nor has them fitted again.
namespace sconce {

struct PictureTiles {
  std::shared_ptr<const Picture> picture;
  /// Each once, in reading order.
  std::vector<Rect> tiles;

  bool operator==(const PictureTiles&) const = default;
};

using TilesInUse = Shared<std::vector<PictureTiles>>;

/// Those of the visible layers, at any tick.
TilesInUse tiles_in_use(const Stage& stage);

struct PicturePart {
  const Picture* picture = nullptr;
  Rect area;
};

/// Where the room first shows a part of a tile in use, for pointing at it. It is the whole cell if that is flipped.
std::optional<Rect> place_in_room(const TileArt& art, const PicturePart& part);

}  // namespace sconce
