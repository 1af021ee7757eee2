#pragma once

#include <cmath>
#include <cstdint>

namespace sconce {

/// A direction in space, one unit long: x to the right, y down the screen and z toward the viewer.
struct Normal {
  float x = 0;
  float y = 0;
  float z = 1;

  /// Toward the viewer where all three are 0.
  static Normal toward(float x, float y, float z) {
    const float length = std::sqrt(x * x + y * y + z * z);
    return length == 0 ? Normal{} : Normal{x / length, y / length, z / length};
  }
  friend float dot(Normal a, Normal b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
};

/// How far a surface rises with each pixel to the right and each pixel down, in 256ths of a pixel.
struct Slope {
  std::int16_t x = 0;
  std::int16_t y = 0;

  static constexpr int unit = 256;
  Normal normal() const { return Normal::toward(static_cast<float>(-x), static_cast<float>(-y), unit); }
  bool operator==(const Slope&) const = default;
};

}  // namespace sconce
