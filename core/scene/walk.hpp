#pragma once

#include <span>

#include "core/scene/stage.hpp"

namespace sconce {

/// The direction keys that are down.
struct Keys {
  bool up = false;
  bool down = false;
  bool left = false;
  bool right = false;

  bool any() const { return up || down || left || right; }
  Point step() const { return {int{right} - int{left}, int{down} - int{up}}; }
};

/// Keys held from tick `first` to tick `last`. A key held on one tick has moved the player by the next.
struct KeyHold {
  int first = 0;
  int last = 0;
  Keys keys;
};

/// Where the player has got to.
struct Walker {
  Point position;
  /// None until it first moves.
  Direction facing = Direction::None;
  /// 0 while it stands.
  int ticks_walked = 0;

  bool operator==(const Walker&) const = default;
};

/// Advances the player by one tick. If held keys have not moved it for `longest_pause` ticks, they never will.
constexpr int longest_pause = 16;
using Movement = Walker (*)(const Stage&, Walker, Keys);

/// A pixel a tick on each axis, sliding along walls. Solid cells and the room's edges stop it.
Walker walk_by_pixels(const Stage& stage, Walker walker, Keys keys);

/// Only the lower half collides, and not its full width, so that a head can overlap a wall and doors are easy to enter.
Rect feet_of(Rect body);
/// On a diagonal, it keeps facing up or down if it was.
Direction facing_after(Direction facing, Point step);

/// An actor's frame size. One with no art takes up a tile.
Size size_of(const Stage& stage, const Actor& actor);
Walker starting_walker(const Stage& stage);
/// The player at `tick` of a scripted walk.
Walker walker_at(const Stage& stage, Movement movement, std::span<const KeyHold> script, int tick);

}  // namespace sconce
