#include "core/scene/walk.hpp"

#include <utility>

namespace sconce {
namespace {

bool can_step(const Stage& stage, Rect body, Point step) {
  const Rect next = body.moved(step);
  const Size room = stage.tiles.size;
  if ((step.x < 0 && next.x < 0) || (step.y < 0 && next.y < 0) || (step.x > 0 && next.right() > room.width) ||
      (step.y > 0 && next.bottom() > room.height)) {
    return false;
  }
  // Only newly entered cells block, so a player placed in a wall can walk out.
  const Rect occupied = feet_of(body).cells(stage.tiles.tile);
  for (const Point cell : Points(feet_of(next).cells(stage.tiles.tile))) {
    if (!occupied.contains(cell) && stage.is_solid(cell)) return false;
  }
  return true;
}

}  // namespace

Rect feet_of(Rect body) {
  const int inset = body.width / 5;
  return {body.x + inset, body.y + body.height / 2, body.width - 2 * inset, body.height - body.height / 2};
}

Direction facing_after(Direction facing, Point step) {
  const Direction across = step.x < 0 ? Direction::Left : Direction::Right;
  const Direction along = step.y < 0 ? Direction::Up : Direction::Down;
  return step.x == 0 || (step.y != 0 && facing == along) ? along : across;
}

Size size_of(const Stage& stage, const Actor& actor) {
  const auto art = stage.sheets.find(actor.sheet);
  return art == stage.sheets.end() ? stage.tiles.tile : art->second.frames.grid.size;
}

Walker walk_by_pixels(const Stage& stage, Walker walker, Keys keys) {
  const Point step = keys.step();
  if (step == Point{} || stage.room->actors.empty()) return {walker.position, walker.facing, 0};
  const Size size = size_of(stage, stage.room->actors.front());
  for (const Point part : {Point{step.x, 0}, Point{0, step.y}}) {
    if (can_step(stage, Rect::at(walker.position, size), part)) walker.position = walker.position + part;
  }
  return {walker.position, facing_after(walker.facing, step), walker.ticks_walked + 1};
}

Walker starting_walker(const Stage& stage) {
  return {.position = stage.room->actors.empty() ? Point{} : stage.room->actors.front().position};
}

Walker walker_at(const Stage& stage, Movement movement, std::span<const KeyHold> script, int tick) {
  Walker walker = starting_walker(stage);
  for (int now = 0; now < tick;) {
    Keys keys;
    int change = tick;
    for (const KeyHold& hold : script) {
      if (hold.first > now) change = std::min(change, hold.first);
      if (hold.first > now || hold.last < now) continue;
      keys = {keys.up || hold.keys.up, keys.down || hold.keys.down, keys.left || hold.keys.left,
              keys.right || hold.keys.right};
      change = std::min(change - 1, hold.last) + 1;
    }
    for (int still = 0; now < change; ++now) {
      const Walker before = std::exchange(walker, movement(stage, walker, keys));
      still = walker.position == before.position ? still + 1 : 0;
      if (still < longest_pause) continue;
      // Standing or pushing at a wall: nothing but the animation moves until the keys change.
      if (walker.ticks_walked > 0) walker.ticks_walked += change - now - 1;
      break;
    }
    now = change;
  }
  return walker;
}

}  // namespace sconce
