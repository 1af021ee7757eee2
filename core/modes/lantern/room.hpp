#pragma once

#include "core/modes/lantern/lighting.hpp"

/// Rooms and sheets under the palettes. A room is seen from above: X runs right, Z down the screen and Y toward the
/// viewer.
namespace sconce::lantern {

void draw_room(const Scene& scene, Rect area, Image& out);

/// What shows at a pixel.
struct RoomProbe {
  /// Null for a tile.
  const Actor* actor = nullptr;
  /// Null where the SL file's direction is used.
  const Light* light = nullptr;
  Selection selection;
  int index = 0;
};
/// Empty where the pixel is clear.
std::optional<RoomProbe> probe_room(const Scene& scene, Point pixel);
Explanation explain_room(const Scene& scene, Point pixel);

Selection tile_selection(const Stage& stage);
Selection actor_selection(const Stage& stage, const Actor& actor);
/// In pixels above the floor.
int height_of(const Stage& stage, const Light& light);

}  // namespace sconce::lantern
