#pragma once

#include "tests/support/workshop.hpp"

/// Seeded art and projects that have nothing in common with the examples.
namespace sconce::test {

/// Blotches and grain in 40 colours, with a different pattern in each cell. With `round`, cells have clear corners.
Picture generated_art(Size cell, Size count, bool round, unsigned seed);

/// Random numbers of the tiles that `write_tileset` makes: a floor, or sparse things to stand on it.
Bitmap<Cell> generated_tiles(Size cells, bool sparse, unsigned seed);
/// Writes tiles.png, and gives what goes inside its <tileset>.
std::string write_tileset(const Workshop& shop);

/// Each room has its own map of two layers and two sprite sheets, and each of its screens two lights and four actors.
/// Screens are 16x14 tiles.
void generate_game(Workshop& shop, int rooms, Size screens);

}  // namespace sconce::test
