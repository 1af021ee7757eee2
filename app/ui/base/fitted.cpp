#include "app/ui/base/fitted.hpp"

#include <array>

namespace sconce::ui {

Image fitted(const Image& image, Size box) {
  const Size size = image.size();
  if (size.empty()) return image;
  if (size.width <= box.width && size.height <= box.height)
    return enlarged(image, std::min(box.width / size.width, box.height / size.height));
  const int factor = std::max(ceil_div(size.width, box.width), ceil_div(size.height, box.height));
  Image result(image.bounds().cells({factor, factor}).size());
  for (const Point p : Points(result.size())) {
    const Rect block = Rect::cell(p, {factor, factor}) & image.bounds();
    std::array<std::int64_t, 4> sum{};
    for (const Point q : Points(block)) {
      const Rgba c = image[q];
      sum = {sum[0] + c.r * c.a, sum[1] + c.g * c.a, sum[2] + c.b * c.a, sum[3] + c.a};
    }
    const auto mean = [&](int channel, std::int64_t count) {
      return static_cast<std::uint8_t>(sum[channel] / std::max<std::int64_t>(1, count));
    };
    result[p] = {mean(0, sum[3]), mean(1, sum[3]), mean(2, sum[3]), mean(3, block.size().area())};
  }
  return result;
}

}  // namespace sconce::ui
