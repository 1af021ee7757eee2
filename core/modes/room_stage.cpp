#include "core/modes/room_stage.hpp"

#include "core/base/limits.hpp"
#include "core/modes/modes.hpp"

namespace sconce {
namespace {

constexpr Rect all_places{0, 0, limits::coordinate, limits::coordinate};

Grid moved_grid(const Grid& grid, Point by) {
  Grid moved;
  grid.for_each_run(
      [&](Point start, int length, Cell value) { moved.fill(Rect::at(start + by, {length, 1}) & all_places, value); });
  return moved;
}

/// `cells` is never up or left.
void move_contents(Room& room, Point cells) {
  const Point pixels = cells * room.tile;
  const auto move = [&](Point& place) {
    place = {std::min(place.x + pixels.x, limits::coordinate), std::min(place.y + pixels.y, limits::coordinate)};
  };
  for (Light& light : room.lights) move(light.position);
  for (Actor& actor : room.actors) move(actor.position);
  for (TileLayer& layer : room.layers) layer.tiles = moved_grid(layer.tiles, cells);
  for (auto& [key, grid] : room.painted) {
    const LayerSpec& layer = *vocabulary().find_layer(key, Owner::Room);
    if (!layer.fixed_to_screen) grid = moved_grid(grid, layer.cell.empty() ? cells : pixels / layer.cell);
  }
  for (const Mode* mode : all_modes()) {
    const Size grid = mode->info.screen_grid;
    if (grid.empty()) continue;
    for (Screen& screen : room.screens) screen.place = screen.place + (pixels + Rect::of(grid).centre()) / grid;
  }
}

}  // namespace

Shared<Room> in_line_with_map(Shared<Room> room, ArtCache& cache) {
  if (room->map.empty()) return room;
  std::shared_ptr<const LinkedMap> linked;
  try {
    linked = cache.map(room->map);
  } catch (const Error&) {
    return room;  // The stage reports it.
  }
  const tiled::Map& map = linked->source;
  // Making a map infinite leaves its cells' numbers as they were.
  const Point before = room->map_origin.value_or(Point{});
  std::optional<Point> origin = map.origin;
  Room frame{.cells = map.cells, .tile = map.tile};
  if (map.cells.empty() || !frame.within_limits()) return room;
  bool moves = false;
  if (map.origin) {
    const Rect reach = Rect::at(*map.origin, map.cells) | Rect::at(before, {1, 1});
    // A map that has gone further off than a room can reach is taken as a new one.
    if (Room{.cells = reach.size(), .tile = map.tile}.within_limits()) {
      origin = reach.origin();
      frame.cells = reach.size();
      moves = origin != before;
    }
  }
  if (origin == room->map_origin && frame.cells == room->cells && frame.tile == room->tile) return room;
  Room& edited = room.edit();
  edited.map_origin = origin;
  edited.cells = frame.cells;
  edited.tile = frame.tile;
  if (moves) move_contents(edited, before - *origin);
  return room;
}

}  // namespace sconce
