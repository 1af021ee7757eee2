#pragma once

#include <array>
#include <cstdint>

namespace sconce {

/// An 8-bit Galois shift register (taps $B8), which a console runs in a few instructions.
/// One draw is eight shifts, so that neighbouring draws share no bits.
constexpr std::uint8_t next_noise(std::uint8_t state) {
  for (int shift = 0; shift < 8; ++shift)
    state = static_cast<std::uint8_t>((state >> 1) ^ ((state & 1) != 0 ? 0xB8 : 0));
  return state;
}

/// The register passes through every value from 1 to 255, then repeats.
constexpr int noise_period = 255;

/// The register's value `draws` draws after it held `seed` (1-255), in constant time.
inline int noise_after(int seed, int draws) {
  struct Cycle {
    std::array<std::uint8_t, noise_period> values{};
    std::array<std::uint8_t, noise_period + 1> place_of{};
  };
  static constexpr Cycle cycle = [] {
    Cycle result;
    std::uint8_t state = 1;
    for (int place = 0; place < noise_period; ++place, state = next_noise(state)) {
      result.values[place] = state;
      result.place_of[state] = static_cast<std::uint8_t>(place);
    }
    return result;
  }();
  return cycle.values[(cycle.place_of[seed] + draws % noise_period) % noise_period];
}

}  // namespace sconce
