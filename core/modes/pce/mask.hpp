#pragma once

#include "core/modes/pce/sprite_colors.hpp"

namespace sconce::pce {

/// Where a frame's blocks meet, in its own pixels. A 2x2 mask has its second cuts at the far edges.
struct Cuts {
  std::array<int, 2> columns{};
  std::array<int, 2> rows{};

  bool operator==(const Cuts&) const = default;
};

Cuts cuts_of(const SettingChain& sheet_settings, int mask_side, Size frame);

/// One frame as the console holds it.
struct MaskedFrame {
  std::shared_ptr<const SpriteColors> colors;
  /// 0 is clear. Otherwise the low four bits are the index, and bit 4 is set for the second sprite of a pair.
  Bitmap<std::uint8_t> pixels;

  static constexpr int layer_of(int pixel) { return pixel >> 4; }
  static constexpr int index_of(int pixel) { return pixel & 15; }
  /// From 1, or 0 for a clear pixel or an accent.
  int block_of(int pixel) const { return index_of(pixel) <= colors->blocks() ? index_of(pixel) : 0; }
};

std::shared_ptr<const MaskedFrame> masked_frame(const Stage& stage, const Sheet& sheet, const Frames& frames,
                                                Point frame);

}  // namespace sconce::pce
