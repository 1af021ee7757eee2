#pragma once

#include <array>

#include "core/color/color9.hpp"

/// The Mega Drive's video chip: its limits, its formats, and how it decides one pixel.
namespace sconce::md {

constexpr int screen_height = 224;
constexpr Size cell_size{8, 8};
constexpr Size largest_sprite{32, 32};
constexpr int line_count = 4;
constexpr int line_size = 16;
constexpr int cram_size = line_count * line_size;
/// Scroll values and sprite places are kept in signed 16-bit words.
constexpr int longest_room = 32'760;
/// Of VRAM's 2,048, after two 64x32 maps, the sprite table and the scroll table.
constexpr int free_tiles = 1771;
constexpr int window_map_tiles = 128;

/// They follow from the screen's width, 320 or 256.
struct SpriteLimits {
  int in_table = 0;
  int on_line = 0;
  int pixels_on_line = 0;
};
constexpr SpriteLimits sprite_limits(int width) { return {width / 4, width / 16, width}; }

enum Plane : std::uint8_t { PlaneB, PlaneA, Window };
inline constexpr std::array<Plane, 3> all_planes{PlaneB, PlaneA, Window};
constexpr std::array<std::string_view, 3> plane_ids{"b", "a", "window"};
constexpr std::array<std::string_view, 3> plane_names{"plane B", "plane A", "the window"};

/// A pixel of a plane or a sprite, laid out as in SGDK's pictures: bits 0-3 colour, 4-5 palette line, 7 priority.
using Dot = std::uint8_t;
constexpr Dot high_bit = 128;
constexpr int color_of(int dot) { return dot & 15; }
constexpr int line_of(int dot) { return dot >> 4 & 3; }

/// In a sprite, this colour of lines 0-2 is never shadowed.
constexpr int glow_color = 14;
constexpr int operator_line = 3;
constexpr Dot highlight_operator = 62;
constexpr Dot shadow_operator = 63;
constexpr bool is_operator(int dot) { return (dot & highlight_operator) == highlight_operator; }

enum Intensity : std::uint8_t { Shadow, Normal, Highlight };
constexpr std::array<std::string_view, 3> intensity_names{"shadow", "normal", "highlight"};

/// The console's 15 output levels, as TmEE measured them.
constexpr std::array<std::uint8_t, 15> levels{0, 29, 52, 70, 87, 101, 116, 130, 144, 158, 172, 187, 206, 228, 255};

constexpr Ramp ramp_of(int intensity) {
  Ramp ramp{};
  for (int value = 0; value < 8; ++value) ramp[value] = levels[std::array{value, 2 * value, 7 + value}[intensity]];
  return ramp;
}
constexpr Ramp normal_ramp = ramp_of(Normal);

constexpr int cram_word(Color9 color) { return color.b << 9 | color.g << 5 | color.r << 1; }

/// How one pixel came out. Each of the last four is 0 for no and 255 for yes.
struct Mixed {
  /// In CRAM.
  std::uint8_t index;
  std::uint8_t intensity;
  /// Plane A is in front of plane B here.
  std::uint8_t a_wins;
  /// A high plane covers the sprite's pixel.
  std::uint8_t sprite_covered;
  std::uint8_t sprite_operates;
  std::uint8_t sprite_shows;
};

/// `sprite` is the first opaque pixel in link order. It is written with masks, so that a loop over it is vectorised.
constexpr Mixed mix(Dot a, Dot b, Dot sprite, bool shadow_on, std::uint8_t backdrop) {
  using Byte = std::uint8_t;
  const auto mask = [](bool holds) { return static_cast<Byte>(-int{holds}); };
  const auto pick = [](Byte when, Byte yes, Byte no) { return static_cast<Byte>((yes & when) | (no & ~when)); };
  const auto opaque = [&](Dot dot) { return mask(color_of(dot) != 0); };
  const auto high = [&](Dot dot) { return mask(dot >= high_bit); };

  const Byte a_wins = opaque(a) & (high(a) | ~(opaque(b) & high(b)));
  const Dot plane = pick(a_wins, a, pick(opaque(b), b, backdrop));
  const Byte covered = opaque(sprite) & high(plane) & ~high(sprite);
  const Byte counts = opaque(sprite) & ~covered;
  const Byte operates = counts & mask(shadow_on) & mask(is_operator(sprite));
  const Byte shows = counts & ~operates;

  // A cell's priority lifts the shadow even where its pixel is transparent. A sprite's does so only where it shows.
  const Byte sprite_lifts = shows & (high(sprite) | mask(color_of(sprite) == glow_color));
  const Byte lit = (high(a) | high(b) | ~mask(shadow_on) | sprite_lifts) & Normal;
  const Byte operated = pick(mask((sprite & 1) != 0), Shadow, lit + 1);
  return {static_cast<Byte>(pick(shows, sprite, plane) % cram_size),
          pick(operates, operated, lit),
          a_wins,
          covered,
          operates,
          shows};
}

}  // namespace sconce::md
