#include "core/color/oklab.hpp"

#include <array>
#include <cmath>

namespace sconce {

Oklab to_oklab(Rgba color) {
  static const auto linear = [] {
    std::array<double, 256> table{};
    for (int i = 0; i < 256; ++i) {
      const double encoded = i / 255.0;
      table[i] = encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
    }
    return table;
  }();
  const double r = linear[color.r];
  const double g = linear[color.g];
  const double b = linear[color.b];
  const double l = std::cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const double m = std::cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const double s = std::cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  const auto thousandths = [](double value) { return static_cast<int>(std::lround(value * 1000)); };
  return {thousandths(0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s),
          thousandths(1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s),
          thousandths(0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s)};
}

}  // namespace sconce
