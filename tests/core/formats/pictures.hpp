#pragma once

#include <stb_image.h>

#include <cstring>

#include "tests/support/testing.hpp"

namespace sconce::test {

constexpr Rgba red{255, 0, 0, 255};
constexpr Rgba green{0, 255, 0, 255};
constexpr Rgba blue{0, 0, 255, 255};

/// Each pixel's colour tells where it came from.
inline Image coordinate_image(Size size) {
  return drawn<Rgba>(
      size, [](Point p) { return Rgba{static_cast<std::uint8_t>(p.x), static_cast<std::uint8_t>(p.y), 0, 255}; });
}

inline Point coordinate_in(Rgba color) { return {color.r, color.g}; }

/// stb_image shares no code with libpng or giflib, so it is a second opinion.
inline Image read_with_stb(std::string_view bytes) {
  Size size;
  stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                          static_cast<int>(bytes.size()), &size.width, &size.height, nullptr, 4);
  Image image(size);
  std::copy_n(reinterpret_cast<const Rgba*>(pixels), size.area(), image.values().begin());
  stbi_image_free(pixels);
  return image;
}

/// In any channel of any pixel. Clear pixels are all alike, and pictures of different sizes are 256 apart.
inline int largest_difference(const Image& a, const Image& b) {
  if (a.size() != b.size()) return 256;
  if (std::memcmp(a.row(0), b.row(0), a.values().size_bytes()) == 0) return 0;
  int largest = 0;
  for (const Point p : Points(a.size())) {
    const Rgba x = a[p];
    const Rgba y = b[p];
    if (x.a != 0 || y.a != 0)
      largest = std::max({largest, std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b), std::abs(x.a - y.a)});
  }
  return largest;
}

}  // namespace sconce::test
