#pragma once

#include "core/modes/md/planes.hpp"

/// How strokes change a room's priorities.
namespace sconce::md {

bool is_lit(const Planes& planes, Point cell);

/// The planes whose priority must be turned over to make a lit cell shadowed, or a shadowed one lit.
/// Empty where any way of doing it would change what is drawn in front. The cell is plane A's.
std::vector<Plane> planes_to_turn(const Planes& planes, Point cell);

/// Stores plane A's or B's paint. Where priority followed the lights until now, they are kept as discs beneath it.
void store_priority(Room& room, const Planes& before, Plane plane, const Grid& paint);

/// Turns a stroke of "lit" and "shadowed" into priority.
void store_light(Room& room, const Planes& before, const Grid& stroke);

/// Removes the planes' paint, and sets what unpainted cells are.
void reset_priority(Room& room, std::string_view unpainted);

/// Plane A all high, plane B all low, and every actor on the sprite priority map.
void apply_foreground_preset(Room& room);

}  // namespace sconce::md
