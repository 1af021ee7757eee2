#pragma once

#include "core/scene/linked_map.hpp"

namespace sconce {

/// Fills in the map's `tilesets`, `origins` and `collected` from its source.
void load_tilesets(LinkedMap& map, const PictureLoader& load);

/// A number above those of all of `tilesets`, from which a new one can number its `count` tiles.
Cell unused_tile_numbers(const std::vector<Tileset>& tilesets, std::int64_t count);

/// An animation that is used as one picture shows its first frame. That is noted in `undrawn`.
std::shared_ptr<const Picture> still_picture(const std::shared_ptr<const Picture>& picture, const Path& path,
                                             std::vector<std::string>& undrawn);

}  // namespace sconce
