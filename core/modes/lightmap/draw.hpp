#pragma once

#include "core/base/kernels/frame.hpp"

/// Whole frames lit by light maps, on anyone's buffers. Each strip goes through every step while it is in the cache.
namespace sconce::lightmap {

using namespace kernels;

enum class Technique { Truecolor, Colored, Indexed, Packed, Additive, Flat, Gouraud };

/// Whether the technique keeps a level for each channel.
constexpr bool has_color(Technique technique) {
  return technique != Technique::Truecolor && technique != Technique::Indexed && technique != Technique::Additive;
}

struct Lighting {
  std::span<const PlacedStamp> lights;
  /// The level where no light falls, 0-255. Additive leaves such places as drawn.
  int ambient = 80;
  /// Backdrops are left as drawn.
  bool actors_only = false;
};

/// Any technique but Indexed. For Packed, the sprites other than backdrops come from `packed_object`.
void draw(Technique technique, std::span<const Sprite<Rgba>> sprites, const Lighting& lighting, PixelsOut out,
          const Viewing& viewing = {});
/// The same, reduced to high colour as each strip is copied out.
void draw(Technique technique, std::span<const Sprite<Rgba>> sprites, const Lighting& lighting, Depth depth,
          BitmapView<std::uint16_t> out, const Viewing& viewing = {});
/// Each index becomes `table[level][index]`. Index `clear` is not drawn, except in backdrops.
void draw_indexed(std::span<const Sprite<Byte>> sprites, const Lighting& lighting, const PairTable& table, int clear,
                  BytesOut out, const Viewing& viewing = {});

/// The coloured light at a grid of points `step` apart, from `first`.
void sample_light(const Lighting& lighting, Point first, Size step, PixelsOut out);

/// Art as 5 bits of colour, with the light that it carries in the other 3, so that one pass draws both.
/// `light` is placed from the art's top-left corner. Where it reaches left of or above that, so does the result.
Image packed_object(Pixels art, const PlacedStamp& light = {});
/// The level of light that 0-7 stands for: ambient to full.
constexpr int packed_level(int light, int ambient) { return ambient + ((255 - ambient) * light + 3) / 7; }
/// What each packed byte shows as.
ByteTable resolve_table(int ambient);

}  // namespace sconce::lightmap
