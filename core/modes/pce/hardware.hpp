#pragma once

#include <array>

#include "core/color/color9.hpp"

/// The PC Engine's video chips, and the light arithmetic that runs on their colours.
namespace sconce::pce {

constexpr Size screen_size{256, 224};
/// The unit of light, whatever the map's own tile size.
constexpr Size light_tile{16, 16};
constexpr Size screen_tiles{16, 14};
constexpr Size character_size{8, 8};
constexpr Size sprite_cell{16, 16};

/// There are as many again for sprites.
constexpr int palette_count = 16;
constexpr int palette_size = 16;
/// Background index 0 always shows entry 0 of palette 0, so it cannot follow the light.
constexpr int tile_colors = 15;
constexpr int cells_per_line = 16;
constexpr int sprite_table_entries = 64;

constexpr int vram_words = 32'768;
/// A 32x32 map of characters and the sprite table.
constexpr int table_words = 1024 + 256;
constexpr int character_words = 16;
constexpr int sprite_cell_words = 64;

using Colors = std::array<Color9, palette_size>;
using Palettes = std::array<Colors, palette_count>;

/// A light offset counts eighths of a hardware step. This is the whole steps that it moves each channel.
constexpr int steps_of(int offset) { return std::clamp((4 + offset) >> 3, -7, 7); }

/// No colour changes any further past these.
constexpr int darkest_offset = -53;
constexpr int brightest_offset = 52;

/// Each channel becomes clamp((8 * c + 4 + offset) >> 3, 0, 7). It always starts from the base colour, so nothing
/// drifts.
constexpr Color9 shaded(Color9 base, int offset) {
  const auto shade = [steps = steps_of(offset)](int channel) { return std::clamp(channel + steps, 0, 7); };
  return Color9::of(shade(base.r), shade(base.g), shade(base.b));
}

constexpr Rgba shown(Color9 color) { return color.shown(linear_ramp); }
/// As the colour chip stores it.
constexpr int color_word(Color9 color) { return color.g << 6 | color.r << 3 | color.b; }

}  // namespace sconce::pce
