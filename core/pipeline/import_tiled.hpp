#pragma once

#include "core/scene/art_cache.hpp"

namespace sconce {

/// The sheet for one of a Tiled file's tilesets, added to the project unless it is there already.
Id import_tileset(Project& project, const LinkedMap& map, std::size_t index);

/// A room that links `map`, with the lights, actors and settings that the map asks for. Adds its tilesets to the
/// project.
Room import_map(Project& project, const Path& path, const LinkedMap& map);

}  // namespace sconce
