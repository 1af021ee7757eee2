#pragma once

#include "tests/support/testing.hpp"

/// Seeded projects of noise, in which a misplaced or miscoloured pixel cannot hide.
namespace sconce::test {

/// Indexed art in `colors` colours, `clear` in a hundred of whose pixels are clear.
Path random_art(Workshop& shop, Dice& dice, const std::string& name, Size size, int colors, int clear);
/// A sheet of 4x4 frames with one idle animation, "idle", and some walking ones.
Sheet& random_sprite(Workshop& shop, Dice& dice, Size frame, int colors);
/// A tileset of `tiles` x `tiles` tiles, painted and flipped all over a new layer of the first room.
TileLayer& random_layer(Workshop& shop, Dice& dice, int tiles, int clear);
/// Makes a cell in twelve solid.
void random_walls(Room& room, Dice& dice);
/// Somewhere in `area`, flipped or not, and animated or not.
Actor& random_actor(Workshop& shop, Dice& dice, const Id& sheet, Rect area);
/// Keys for `ticks` ticks, held for at most `longest` at a time.
std::string random_walk(Dice& dice, int ticks, int longest);

}  // namespace sconce::test
