#pragma once

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/geometry.hpp"
#include "core/base/limits.hpp"

namespace sconce {

/// Refuses a picture, read or written, that is past the limits.
inline Size checked_picture_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) throw Error("size", "the picture has no pixels");
  if (width > limits::picture_side || height > limits::picture_side || width * height > limits::picture_pixels) {
    throw Error("size",
                fmt::format("{}x{} is over the limit of {} pixels a side and {} megapixels; use a smaller picture",
                            width, height, limits::picture_side, limits::picture_pixels >> 20));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace sconce
