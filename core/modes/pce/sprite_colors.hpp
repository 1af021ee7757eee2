#pragma once

#include "core/color/fit.hpp"
#include "core/modes/pce/hardware.hpp"
#include "core/scene/stage.hpp"

namespace sconce::pce {

/// A sprite's colours, sorted into gradients and accents.
struct SpriteColors {
  /// What one source pixel becomes.
  struct Role {
    enum class Kind : std::uint8_t { Clear, Gradient, Accent };
    Kind kind = Kind::Clear;
    /// Which gradient or accent.
    std::uint8_t number = 0;
    /// From 1, where the art was masked already.
    std::uint8_t block = 0;
  };

  /// The mask is this many blocks across and down: 3 or 2.
  int mask_side = 3;
  /// One for each hardware sprite: two make an overlaid pair.
  std::vector<Color9> gradients;
  std::vector<Color9> accents;
  bool masked_in_source = false;
  /// The frames that these colours serve.
  Rect frames;
  ColorFit fit;
  /// Settings that could not be followed, and why.
  std::vector<std::string> complaints;
  /// By palette index for indexed art, and otherwise by `color_bin`.
  std::vector<Role> roles;

  int blocks() const { return mask_side * mask_side; }
  int layers() const { return static_cast<int>(gradients.size()); }
  int accents_per_layer() const { return palette_size - 1 - blocks(); }
  Role role(const Picture& picture, Point pixel) const;
  /// The unlit palette of one hardware sprite: clear, the blocks, the accents.
  Colors base(int layer) const;
};

/// All frames of a sprite sheet share their colours. Each tile of a tileset has its own.
std::shared_ptr<const SpriteColors> sprite_colors_of(const Stage& stage, const Sheet& sheet, const Frames& frames,
                                                     Point frame);

}  // namespace sconce::pce
