#include "core/modes/pce/sprite_light.hpp"

namespace sconce::pce {

int relief_along(int relief, int light, int anchor, int middle, int length) {
  const int most = most_relief(relief);
  return std::clamp(relief * (std::abs(middle - light) - std::abs(anchor - light)) * 2 / length, -most, most);
}

Anchors anchors_along(int length, int mask_side, bool corner) {
  if (mask_side == 2) {
    return corner ? Anchors{{0, length / 2}, length / 4} : Anchors{{length / 4, length - length / 4}, length / 2};
  }
  return corner ? Anchors{{0, length * 5 / 16, length * 11 / 16}, length * 5 / 16}
                : Anchors{{length / 8, length / 2, length - length / 8}, length / 2};
}

SpriteLight light_sprite(const ScreenLight& screen, const Pose& pose, int mask_side) {
  SpriteLight result{.tile = screen.tile_at(pose.bounds.centre())};
  result.accent_offset = screen.offset(result.tile.palette);
  const Rect& box = pose.bounds;
  const Anchors across = anchors_along(box.width, mask_side, screen.tuning.corner_anchors);
  const Anchors down = anchors_along(box.height, mask_side, screen.tuning.corner_anchors);
  const Size mask{mask_side, mask_side};
  for (const Point in_art : Points(mask)) {
    const Point on_screen = unflipped(in_art, mask, pose.flip_x, pose.flip_y);
    const Point anchor{across.blocks[on_screen.x], down.blocks[on_screen.y]};
    BlockLight& block = result.blocks[in_art.y * mask_side + in_art.x];
    block = {.anchor = box.origin() + anchor, .offset = result.accent_offset};
    if (result.tile.light == nullptr) continue;
    const Point light = result.tile.light->position - box.origin();
    block.distance = manhattan(anchor, light);
    block.offset += relief_along(screen.tuning.relief, light.x, anchor.x, across.middle, box.width) +
                    relief_along(screen.tuning.relief, light.y, anchor.y, down.middle, box.height);
  }
  return result;
}

Colors SpriteLight::palette(const SpriteColors& colors, int layer, const Shading& shading) const {
  Colors result = colors.base(layer);
  const int used = 1 + colors.blocks() + static_cast<int>(colors.accents.size()) - layer * colors.accents_per_layer();
  for (int index = 1; index < palette_size; ++index) {
    if (index <= colors.blocks()) {
      result[index] = shading.shaded(result[index], blocks[index - 1].offset);
    } else if (index < used) {
      result[index] = shading.shaded(result[index], accent_offset);
    }
  }
  return result;
}

}  // namespace sconce::pce
