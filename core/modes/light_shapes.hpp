#pragma once

#include "core/modes/light_settings.hpp"
#include "core/scene/stage.hpp"

namespace sconce::lights {

enum class Shape { Round, Cone, Picture };

/// All that decides a light's picture.
struct Form {
  Shape shape = Shape::Round;
  int radius = 1;
  /// In degrees.
  int direction = 0;
  int spread = 0;
  /// The text of a curve.
  std::string falloff;
  std::shared_ptr<const Picture> picture;

  /// No pixel further than this from the light, across or down, is lit.
  int reach() const { return shape == Shape::Picture ? radius * 3 / 2 + 1 : radius; }
  bool operator==(const Form&) const = default;
};

/// A light's picture at full brightness, cut down to what is lit.
struct Glow {
  /// From the light.
  Point corner;
  Bitmap<std::uint8_t> levels;
  /// Empty unless the light is a picture.
  Image colors;
};

Glow draw_glow(const Form& form);
/// What is left of a glow at `position` once the stage's opaque cells have cast their shadows.
Glow shadowed(Glow glow, Point position, const Stage& stage);

}  // namespace sconce::lights
