#pragma once

#include "core/scene/art_cache.hpp"

namespace sconce {

/// Adds a sheet for each tileset of a tileset file, unless it is there already, and gives the first.
Id import_tilesets(Project& project, const LinkedMap& map);

/// A room that links `map`, with the lights, actors and settings that the map asks for. Adds its tilesets to the
/// project.
Room import_map(Project& project, const Path& path, const LinkedMap& map);

}  // namespace sconce
