#pragma once

#include <cstdint>

/// Input past these is refused before memory is taken for it.
namespace sconce::limits {

constexpr int picture_side = 16'384;
constexpr std::int64_t picture_pixels = 64 << 20;
constexpr std::int64_t map_cells = 16 << 20;
constexpr int tile_side = 1'024;
/// Rooms and positions stay within this many pixels of the origin, so sums of coordinates cannot overflow.
constexpr int coordinate = 1 << 24;
constexpr std::uintmax_t file_bytes = 256 << 20;
constexpr int nesting = 64;

}  // namespace sconce::limits
