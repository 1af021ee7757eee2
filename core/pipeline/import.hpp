#pragma once

#include "core/scene/art_cache.hpp"

namespace sconce {

struct ImportOptions {
  /// A picture becomes a room, not a sheet. A Tiled map is always a room.
  bool as_room = false;
  bool as_tileset = false;
  FrameGrid grid;
  std::vector<Animation> animations;
  /// Gives a room with no light one in the middle of each screen.
  bool add_lights = false;
  /// The kind of asset that any file becomes, if not empty.
  std::string as_asset;
};

/// What an import added: one of the three.
struct Imported {
  Id room;
  Id sheet;
  Id asset;
};

/// Links a Tiled map, a Tiled tileset or a picture, or adds a mode's own kind of file as an asset.
/// A sprite sheet becomes the player of any room that lacks one.
/// On an Error the project is unchanged.
Imported import_file(Project& project, const Path& path, const ImportOptions& options, ArtCache& cache);

/// Makes `actor` show this sheet, in its first animation if it has one.
void dress_actor(Actor& actor, const Sheet& sheet);

}  // namespace sconce
