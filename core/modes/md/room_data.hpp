#pragma once

#include "core/base/json.hpp"
#include "core/modes/exporter.hpp"
#include "core/modes/md/vram.hpp"

/// What the exports have in common.
namespace sconce::md {

/// The frames of one sheet that a room's actors can show.
struct SheetUse {
  const Sheet* sheet = nullptr;
  const Frames* frames = nullptr;
  std::set<Point> shown;
};

std::vector<SheetUse> sheets_in_use(const Scene& scene);

/// A sprite of operators painted on the room.
struct OperatorSprite {
  Rect bounds;
  Bitmap<Dot> dots;
};

std::vector<OperatorSprite> operator_sprites(const Setup& setup);

/// For each 16x16 chunk: 0 where an actor keeps its own priority, 1 for high, 2 for low.
Bitmap<std::uint8_t> sprite_priority_map(const Scene& scene);

/// Throws an Error if the room is longer than the console scrolls.
void require_scrollable(const Scene& scene);

/// Throws an Error if there is none, or if one is too long to scroll or has more tiles than a map word can number.
std::vector<Scene> loadable_rooms(const ExportJob& job);

/// The room's registers, planes and actors, less any tile data.
Json room_summary(const Scene& scene);

}  // namespace sconce::md
