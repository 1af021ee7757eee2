#pragma once

#include "core/color/picture.hpp"
#include "core/modes/pce/hardware.hpp"
#include "core/scene/stage.hpp"

namespace sconce::pce {

/// What hardware colours look like in pictures.
struct Display {
  /// By colour word. Empty for the console's RGB output.
  Palette colors;
  /// Why the linked file is not in use.
  std::optional<Problem> problem;

  Rgba operator()(Color9 color) const { return colors.empty() ? shown(color) : colors[color_word(color)]; }
};

std::shared_ptr<const Display> display_of(const Stage& stage);

}  // namespace sconce::pce
