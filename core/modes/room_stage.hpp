#pragma once

#include "core/scene/stage.hpp"

namespace sconce {

/// The room in the size that its map has now. Where an infinite map has grown up or left, all that is in the room has
/// moved to stay on its tiles. It is the same room told another way, so nothing that is drawn from it differs.
Shared<Room> in_line_with_map(Shared<Room> room, ArtCache& cache);

inline std::shared_ptr<const Stage> room_stage(const Project& project, const Shared<Room>& room, ArtCache& cache) {
  return load_room(project, in_line_with_map(room, cache), cache);
}

}  // namespace sconce
