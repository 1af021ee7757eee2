#pragma once

#include <type_traits>

#include "core/base/image.hpp"

namespace sconce {

/// A rectangle of values in memory that belongs to someone else, such as a game's frame buffer.
template <class Value>
struct BitmapView {
  using Owner = std::conditional_t<std::is_const_v<Value>, const Bitmap<std::remove_const_t<Value>>, Bitmap<Value>>;

  Value* first = nullptr;
  Size size;
  /// Values from the start of one row to the start of the next. At 0, one row stands for them all.
  std::ptrdiff_t stride = 0;

  BitmapView() = default;
  BitmapView(Value* first, Size size, std::ptrdiff_t stride) : first(first), size(size), stride(stride) {}
  BitmapView(Owner& bitmap) : BitmapView(bitmap.row(0), bitmap.size(), bitmap.size().width) {}
  template <class Writable>
    requires std::is_same_v<const Writable, Value>
  BitmapView(const BitmapView<Writable>& other) : BitmapView(other.first, other.size, other.stride) {}

  Rect bounds() const { return Rect::of(size); }
  Value* row(int y) const { return first + y * stride; }
  Value& operator[](Point p) const { return row(p.y)[p.x]; }
  /// `area` is within the bounds.
  BitmapView part(Rect area) const { return {row(area.y) + area.x, area.size(), stride}; }
  void fill(Value value) const {
    for (int y = 0; y < size.height; ++y) std::fill_n(row(y), size.width, value);
  }
};

}  // namespace sconce
