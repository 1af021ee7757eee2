#pragma once

#include "core/modes/pce/screen_light.hpp"
#include "core/modes/pce/sprite_colors.hpp"

namespace sconce::pce {

struct BlockLight {
  /// In room pixels.
  Point anchor;
  /// From the anchor to the light in pixels, or 0 with no light.
  int distance = 0;
  int offset = 0;
};

/// The light on one actor.
struct SpriteLight {
  /// The tile under its centre, whose light it takes.
  TileLight tile;
  int accent_offset = 0;
  /// In the order of the art's palette, so a flipped sprite's first block has its anchor on the right.
  std::array<BlockLight, 9> blocks{};

  /// The lit palette of one hardware sprite.
  Colors palette(const SpriteColors& colors, int layer, const Shading& shading) const;
};

/// Where the columns (or rows) of blocks are measured from, along a frame side of `length` pixels.
struct Anchors {
  std::array<int, 3> blocks{};
  /// The place whose relief is 0.
  int middle = 0;
};
Anchors anchors_along(int length, int mask_side, bool corner);

/// The most that one axis can add to a block's offset. The console holds twice this, signed, in a byte.
constexpr int most_relief(int relief) { return std::min(63, 2 * relief); }
/// relief * (middle's distance - anchor's distance) / 8 along one axis, scaled to a 16-pixel frame.
/// Each axis is rounded toward zero on its own, so that a console needs one small table for each.
int relief_along(int relief, int light, int anchor, int middle, int length);

SpriteLight light_sprite(const ScreenLight& screen, const Pose& pose, int mask_side);

}  // namespace sconce::pce
