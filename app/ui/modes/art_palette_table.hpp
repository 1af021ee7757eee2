#pragma once

#include "core/modes/art_palette.hpp"

namespace sconce::ui {

/// The entries of the palette that indexed lighting works in, and how many of the 256 they take.
void draw_art_palette(const ArtPalette& palette);

}  // namespace sconce::ui
