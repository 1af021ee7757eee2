#pragma once

#include <optional>

#include "core/color/fit.hpp"
#include "core/modes/md/hardware.hpp"
#include "core/modes/overrides.hpp"

/// Sharing out the four palette lines among art that brings no indices of its own.
namespace sconce::md {

/// The colour of each entry that has one.
using Cram = std::array<std::optional<Color9>, cram_size>;

/// What must be drawn with a single line: an 8x8 cell, or a sprite.
struct Unit {
  std::vector<Census::Entry> colors;
  /// The cells of one tileset share a number. Negative for a sprite.
  int tileset = -1;
  int line = 0;
  /// Its line was given, and stays.
  bool pinned = false;

  bool is_sprite() const { return tileset < 0; }
};

/// Gives each unit a line, and fills the free entries of `cram` for them. Where all fit, each colour keeps its top
/// three bits. No sprite's colour is left to depend on index 14 or on an operator.
void fit_lines(Cram& cram, std::span<Unit> units, const Overrides& overrides);

struct Match {
  /// 1-15.
  std::uint8_t color = 1;
  /// 0 where the entry has the colour's own top three bits.
  int error = 0;
};

Match best_match(const Cram& cram, int line, Rgba color, bool for_sprite);

}  // namespace sconce::md
