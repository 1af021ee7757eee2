#include "core/modes/bump/encoding.hpp"

#include "core/base/heading.hpp"

namespace sconce::bump {
namespace {

constexpr double degrees_a_step = 360.0 / 64;

/// The nearest 64th of a turn.
int angle_of(float x, float y) {
  // Where one step ends and the next begins, within the first eighth of a turn.
  static constexpr auto tangents = [] {
    std::array<float, 8> result{};
    for (int i = 0; i < 8; ++i) {
      const Heading edge = heading((i + 0.5) * degrees_a_step);
      result[i] = static_cast<float>(edge.y / edge.x);
    }
    return result;
  }();
  const float low = std::min(std::abs(x), std::abs(y));
  const float high = std::max(std::abs(x), std::abs(y));
  int angle = 0;
  for (const float tangent : tangents) angle += low > high * tangent ? 1 : 0;
  // In rough art, branches here would go the unexpected way half of the time.
  const auto mirror_if = [&](bool mirrored, int about) { angle += int{mirrored} * (2 * about - 2 * angle); };
  mirror_if(std::abs(y) > std::abs(x), 8);
  mirror_if(x < 0, 16);
  mirror_if(y < 0, 32);
  return angle & 63;
}

int elevation_of(float z) {
  static constexpr auto sines = [] {
    std::array<float, 3> result{};
    for (int i = 0; i < 3; ++i)
      result[i] = static_cast<float>(heading((polar_elevations[i] + polar_elevations[i + 1]) / 2.0).y);
    return result;
  }();
  return int{z > sines[0]} + int{z > sines[1]} + int{z > sines[2]};
}

}  // namespace

Byte pack(Normal normal, Encoding encoding) {
  if (encoding == Encoding::Polar) return static_cast<Byte>(elevation_of(normal.z) << 6 | angle_of(normal.x, normal.y));
  // Leaving -8 unused makes a mirrored surface pack as the mirror image.
  const auto nibble = [](float value) {
    const int eighths = std::min(7, rounded(std::abs(value) * 8));
    return value < 0 ? 8 - eighths : 8 + eighths;
  };
  return static_cast<Byte>(nibble(normal.y) << 4 | nibble(normal.x));
}

Normal unpack(Byte packed, Encoding encoding) {
  if (encoding == Encoding::Xy) {
    const float x = static_cast<float>((packed & 15) - 8) / 8;
    const float y = static_cast<float>((packed >> 4) - 8) / 8;
    return Normal::toward(x, y, std::sqrt(std::max(0.0F, 1 - x * x - y * y)));
  }
  const Heading around = heading((packed & 63) * degrees_a_step);
  const Heading up = heading(polar_elevations[packed >> 6]);
  return {static_cast<float>(around.x * up.x), static_cast<float>(around.y * up.x), static_cast<float>(up.y)};
}

Bitmap<Byte> pack(const Bitmap<Slope>& slopes, Encoding encoding) {
  Bitmap<Byte> packed(slopes.size());
  std::ranges::transform(slopes.values(), packed.values().begin(),
                         [=](Slope slope) { return pack(slope.normal(), encoding); });
  return packed;
}

}  // namespace sconce::bump
