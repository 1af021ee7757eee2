#pragma once

#include <bit>
#include <memory>

#include "core/base/kernels/kernels.hpp"
#include "core/base/parallel.hpp"

/// What a whole frame is made of, whichever way it is lit. All places are in the world's pixels.
namespace sconce::kernels {

/// A rectangle of art: `Rgba`, or `Byte` for palette indices. Later sprites are in front.
template <class Pixel>
struct Sprite {
  BitmapView<const Pixel> art;
  Point at;
  /// A backdrop is copied, clear pixels and all. Backdrops come first, and between them cover the output.
  bool backdrop = false;
  /// The size of its tiles, for techniques that light each tile as one. Empty where the sprite is all one.
  Size tile;

  Rect bounds() const { return Rect::at(at, art.size); }
  Size cell() const { return tile.empty() ? art.size : tile; }
  Write write() const { return backdrop ? Write::Replace : Write::Over; }
};

struct PlacedStamp {
  Stamp stamp;
  /// Its top-left corner.
  Point at;

  Rect bounds() const { return Rect::at(at, stamp.levels.size); }
};

/// Where to look, and what to draw with.
struct Viewing {
  /// What shows at the output's top-left corner.
  Point camera;
  /// At 0, large frames use every core.
  int threads = 0;
  const Kernels* kernels = &fastest();

  int threads_to_draw(Size size) const { return threads > 0 ? threads : threads_for(size.area()); }
};

/// Memory that is used again for each strip, so that it stays in the cache. Its rows start on cache lines.
class Scratch {
 public:
  /// The values are arbitrary, and good until the next call.
  template <class Value>
  BitmapView<Value> take(Size size) {
    const std::size_t row_lines = (size.width * sizeof(Value) + sizeof(Line) - 1) / sizeof(Line);
    if (const std::size_t needed = row_lines * size.height; needed > capacity_) {
      lines_ = std::make_unique_for_overwrite<Line[]>(needed);
      capacity_ = needed;
    }
    return {reinterpret_cast<Value*>(lines_.get()), size,
            static_cast<std::ptrdiff_t>(row_lines * sizeof(Line) / sizeof(Value))};
  }

 private:
  struct alignas(64) Line {
    std::array<std::byte, 64> bytes;
  };
  std::unique_ptr<Line[]> lines_;
  std::size_t capacity_ = 0;
};

/// A view that knows where it is in the world.
template <class Value>
struct Window {
  BitmapView<Value> view;
  Point at;

  Rect bounds() const { return Rect::at(at, view.size); }
  BitmapView<Value> operator[](Rect area) const { return view.part(area.moved(Point{} - at)); }
};

template <class Pixel>
BitmapView<const Pixel> art_within(const Sprite<Pixel>& sprite, Rect area) {
  return Window<const Pixel>{sprite.art, sprite.at}[area];
}

/// Calls `draw(window, state)` for strips of `out` that hold about `strip_pixels`. Each thread has its own State.
template <class State, class Value, class Draw>
void draw_in_strips(const Viewing& viewing, int strip_pixels, BitmapView<Value> out, Draw draw) {
  if (out.size.empty()) return;
  std::vector<State> states(viewing.threads_to_draw(out.size));
  // A power of two cuts through few tiles, and a frame that fits is left whole.
  const auto fitting = static_cast<unsigned>(std::max(1, strip_pixels / out.size.width));
  const int rows = out.size.area() <= strip_pixels ? out.size.height : static_cast<int>(std::bit_floor(fitting));
  for_each_strip(out.size.height, rows, static_cast<int>(states.size()), [&](Strip strip) {
    const Rect area{0, strip.top, out.size.width, strip.bottom - strip.top};
    draw(Window<Value>{out.part(area), viewing.camera + area.origin()}, states[strip.worker]);
  });
}

/// The whole of each of the sprite's cells that `area`, which is within the sprite, touches.
template <class Pixel>
Rect cells_over(const Sprite<Pixel>& sprite, Rect area) {
  if (sprite.tile.empty()) return sprite.bounds();
  return area.moved(Point{} - sprite.at).cells(sprite.tile).pixels(sprite.tile).moved(sprite.at);
}

}  // namespace sconce::kernels
