#pragma once

#include "core/base/kernels/frame.hpp"
#include "core/modes/bump/material.hpp"

/// Whole frames lit by packed normals, on anyone's buffers.
namespace sconce::bump {

struct Source {
  Point position;
  /// Above the screen, in pixels.
  int height = 32;
  /// In 256ths, up to 1,023.
  int gain = 256;
  /// How much of it reaches each place. With no levels, all of it reaches everywhere.
  PlacedStamp reach;

  int gain_at(Point p) const {
    if (reach.stamp.levels.first == nullptr) return gain;
    if (!reach.bounds().contains(p)) return 0;
    // Light already fades as it strikes at a lower angle, so its own falloff is eased.
    const int lost = 255 - reach.stamp.levels[p - reach.at];
    return scaled(gain, 255 - scaled(lost, lost));
  }
  Normal direction_from(Point p) const {
    return Normal::toward(static_cast<float>(position.x - p.x), static_cast<float>(position.y - p.y),
                          static_cast<float>(height));
  }
};

template <class Pixel>
struct Object {
  Sprite<Pixel> sprite;
  /// Packed as `tables` expects, and as large as the art.
  Bytes normals;
  const Tables* tables = nullptr;
  /// For indexed art, the second look-up: `(*tints)[light][index]`.
  const PairTable* tints = nullptr;
};

/// Fills `out` with those that may light some of `area`.
void sources_reaching(std::span<const Source> sources, Rect area, std::vector<Source>& out);

/// The 6.2 light of every packed normal, for a sprite or a tile with its centre at `centre`.
ByteTable light_of_cell(const Tables& tables, std::span<const Source> sources, Point centre,
                        const Kernels& with = fastest());

void draw(std::span<const Object<Rgba>> objects, std::span<const Source> sources, PixelsOut out,
          const Viewing& viewing = {});
/// Index `clear` is not drawn, except in backdrops.
void draw_indexed(std::span<const Object<Byte>> objects, std::span<const Source> sources, int clear, BytesOut out,
                  const Viewing& viewing = {});

}  // namespace sconce::bump
