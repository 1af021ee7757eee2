#pragma once

#include "core/modes/lantern/rasteriser.hpp"

namespace sconce::lantern {

/// A few rows of the picture with their depths, small enough to stay in the cache. It is stored in upright columns
/// four pixels wide, so that a vector of any width covers a compact block, which suits small triangles.
struct Band {
  static constexpr int most_rows = 32;
  static constexpr int column_width = 4;
  /// With room for the widest vector to start on the last row. The odd size also spreads columns over the cache.
  static constexpr int column_stride = (most_rows + 4) * column_width;

  explicit Band(int width)
      : colors(static_cast<std::size_t>(ceil_div(width, column_width)) * column_stride), nearness(colors.size()) {}

  Rect area;
  std::vector<std::int32_t> colors;
  std::vector<float> nearness;
};

struct BandWork {
  std::span<const Rasteriser::Vertex> vertices;
  std::span<const Rasteriser::Triangle> triangles;
  std::span<const Surface> surfaces;
  /// The triangles to draw.
  std::span<const std::uint32_t> order;
  /// A pixel is given its triangle's number in place of a colour.
  bool labels = false;
};

void draw_band(const BandWork& work, Band& band);

/// The pixels whose centres are within the box around a triangle.
inline Rect pixel_bounds(const Rasteriser::Vertex& a, const Rasteriser::Vertex& b, const Rasteriser::Vertex& c) {
  const int left = (std::min(a.x, std::min(b.x, c.x)) + 127) >> 8;
  const int top = (std::min(a.y, std::min(b.y, c.y)) + 127) >> 8;
  const int right = (std::max(a.x, std::max(b.x, c.x)) + 128) >> 8;
  const int bottom = (std::max(a.y, std::max(b.y, c.y)) + 128) >> 8;
  return {left, top, right - left, bottom - top};
}

/// Twice the area, in 65536ths of a pixel. It is positive where the corners run clockwise on the screen.
inline std::int64_t doubled_area(const Rasteriser::Vertex& a, const Rasteriser::Vertex& b,
                                 const Rasteriser::Vertex& c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

}  // namespace sconce::lantern
