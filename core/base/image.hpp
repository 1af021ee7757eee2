#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/geometry.hpp"

namespace sconce {

/// sRGB with straight alpha, in the byte order of PNG and OpenGL.
struct alignas(4) Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  /// Console hardware has no partial transparency: a pixel is drawn from half alpha up.
  constexpr bool visible() const { return a >= 128; }
  auto operator<=>(const Rgba&) const = default;
};

/// A dense rectangle of values, row after row with no padding.
template <class Value>
class Bitmap {
 public:
  Bitmap() = default;
  explicit Bitmap(Size size, const Value& fill = {})
      : size_(size), values_(static_cast<std::size_t>(size.area()), fill) {}

  Size size() const { return size_; }
  Rect bounds() const { return Rect::of(size_); }
  /// Changes the size and keeps the memory. The values are then arbitrary.
  void reshape(Size size) {
    size_ = size;
    values_.resize(static_cast<std::size_t>(size.area()));
  }
  void fill(Value value) { std::fill(values_.begin(), values_.end(), value); }

  /// A copy of `area`. Whatever of it lies outside holds the default value.
  Bitmap cropped(Rect area) const {
    Bitmap result(area.size());
    const Rect inside = area & bounds();
    for (int y = inside.y; y < inside.bottom(); ++y)
      std::copy_n(row(y) + inside.x, inside.width, result.row(y - area.y) + (inside.x - area.x));
    return result;
  }

  Value* row(int y) { return values_.data() + std::ptrdiff_t{y} * size_.width; }
  const Value* row(int y) const { return values_.data() + std::ptrdiff_t{y} * size_.width; }
  Value& operator[](Point p) { return row(p.y)[p.x]; }
  const Value& operator[](Point p) const { return row(p.y)[p.x]; }
  std::span<Value> values() { return values_; }
  std::span<const Value> values() const { return values_; }

  bool operator==(const Bitmap&) const = default;

 private:
  Size size_;
  std::vector<Value> values_;
};

using Image = Bitmap<Rgba>;

/// `top` composited over `bottom`.
constexpr Rgba over(Rgba top, Rgba bottom) {
  if (top.a == 255 || (bottom.a == 0 && top.a != 0)) return top;
  if (top.a == 0) return bottom;
  const int upper = top.a * 255;
  const int lower = bottom.a * (255 - top.a);
  const int sum = upper + lower;
  const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>((a * upper + b * lower + sum / 2) / sum); };
  return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
          static_cast<std::uint8_t>((sum + 127) / 255)};
}

/// Each pixel repeated `factor` times across and down.
inline Image enlarged(const Image& image, int factor) {
  Image result({image.size().width * factor, image.size().height * factor});
  for (int y = 0; y < image.size().height; ++y) {
    Rgba* first = result.row(y * factor);
    for (int x = 0; x < image.size().width; ++x) std::fill_n(first + x * factor, factor, image.row(y)[x]);
    for (int copy = 1; copy < factor; ++copy) std::copy_n(first, result.size().width, result.row(y * factor + copy));
  }
  return result;
}

}  // namespace sconce
