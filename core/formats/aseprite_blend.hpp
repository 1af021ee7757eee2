#pragma once

#include <cstdint>

#include "core/base/image.hpp"

namespace sconce::aseprite {

/// In the file's order.
enum class Blend : std::uint8_t {
  Normal,
  Multiply,
  Screen,
  Overlay,
  Darken,
  Lighten,
  Dodge,
  Burn,
  HardLight,
  SoftLight,
  Difference,
  Exclusion,
  Hue,
  Saturation,
  Color,
  Luminosity,
  Addition,
  Subtract,
  Divide,
};

/// a * b / 255, rounded as Aseprite rounds it.
constexpr int scaled(int a, int b) {
  const int product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/// `top` laid on `below` at an opacity from 0 to 255.
Rgba blended(Rgba below, Rgba top, Blend mode, int opacity);

}  // namespace sconce::aseprite
