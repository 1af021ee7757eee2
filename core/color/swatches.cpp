#include "core/color/swatches.hpp"

namespace sconce {

Picture swatches_of(const Palette& palette) {
  constexpr Size square{8, 8};
  const int count = static_cast<int>(palette.size());
  Picture picture{Image({std::min(count, 16) * square.width, ceil_div(count, 16) * square.height})};
  if (count <= 256) picture = {picture.colors, Bitmap<std::uint8_t>(picture.size()), palette};
  for (const Point p : Points(picture.size())) {
    const int index = std::min(count - 1, p.y / square.height * 16 + p.x / square.width);
    picture.colors[p] = palette[index];
    if (picture.indexed()) picture.indices[p] = static_cast<std::uint8_t>(index);
  }
  return picture;
}

}  // namespace sconce
