#pragma once

#include <optional>
#include <string>

#include "core/base/image.hpp"

namespace sconce::stencil {

/// A cell for each tile of the view, as the game holds it. The viewer is in the middle.
using Pattern = Bitmap<std::uint8_t>;
constexpr std::uint8_t visible = 0;
constexpr std::uint8_t dark = 1;
constexpr int largest_side = 127;

/// Rows of '.' for visible and '#' for dark, all of one length. Blank lines and spaces round a row are ignored.
std::optional<Pattern> parse_pattern(std::string_view text);
std::string pattern_text(const Pattern& pattern);

/// Cut down, or padded with darkness, about its middle.
Pattern recentred(const Pattern& pattern, Size size);

enum class Outline : std::uint8_t { Round, Box, Diamond };

/// Visible within `radius` cells of the middle, across and down.
Pattern generated(Size size, Outline outline, Point radius);

/// Whether a light uncovers the cell that is this far from it. A radius of 3 gives Nox Archaist's 37 cells.
constexpr bool reaches(int radius, Point away) {
  return away.x * away.x + away.y * away.y <= radius * radius + std::min(radius, 1);
}

/// Nox Archaist's stencils, from 0 (night) to 4, stretched to a view of any size.
Pattern standard_pattern(Size size, int number);

}  // namespace sconce::stencil
