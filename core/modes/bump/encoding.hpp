#pragma once

#include "core/base/kernels/pixel_math.hpp"
#include "core/base/normal.hpp"

namespace sconce::bump {

using namespace kernels;

/// How a direction is packed in a byte. Surface normals and the way to a light are packed alike.
enum class Encoding {
  /// The low 6 bits are the angle, in 64ths of a turn clockwise from the right. The high 2 are the elevation.
  Polar,
  /// The low 4 bits are x and the high 4 are y, each from -8 to 7 in eighths and stored with 8 added.
  Xy,
};

/// In degrees above the screen. The highest is straight up, so that flat ground is exactly flat.
constexpr std::array<int, 4> polar_elevations{24, 48, 70, 90};

/// `value` is not negative. Without SSE4, `std::lround` and `std::floor` cost several times as much.
constexpr int rounded(float value) { return static_cast<int>(value + 0.5F); }  // NOLINT(bugprone-incorrect-roundings)

Byte pack(Normal normal, Encoding encoding);
Normal unpack(Byte packed, Encoding encoding);
Bitmap<Byte> pack(const Bitmap<Slope>& slopes, Encoding encoding);

}  // namespace sconce::bump
