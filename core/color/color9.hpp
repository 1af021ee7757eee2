#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/base/image.hpp"

namespace sconce {

/// What a console's eight channel values look like on a monitor.
using Ramp = std::array<std::uint8_t, 8>;

/// round(c * 255 / 7)
constexpr Ramp linear_ramp{0, 36, 73, 109, 146, 182, 219, 255};

/// A hardware colour of three bits a channel, each 0-7.
struct Color9 {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;

  static constexpr int count = 512;
  /// The top three bits of each channel, which is what console toolchains keep.
  static constexpr Color9 from(Rgba color) { return of(color.r >> 5, color.g >> 5, color.b >> 5); }
  static constexpr Color9 of(int r, int g, int b) {
    return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b)};
  }
  static constexpr Color9 numbered(int number) { return of(number >> 6, (number >> 3) & 7, number & 7); }

  constexpr int number() const { return r << 6 | g << 3 | b; }
  constexpr Rgba shown(const Ramp& ramp) const { return {ramp[r], ramp[g], ramp[b], 255}; }
  auto operator<=>(const Color9&) const = default;
};

/// Red, green and blue as three digits: "742".
inline std::string to_digits(Color9 color) {
  return std::to_string(1000 + color.r * 100 + color.g * 10 + color.b).substr(1);
}

inline std::optional<Color9> parse_digits(std::string_view text) {
  if (text.size() != 3 || text.find_first_not_of("01234567") != std::string_view::npos) return std::nullopt;
  return Color9::of(text[0] - '0', text[1] - '0', text[2] - '0');
}

}  // namespace sconce
