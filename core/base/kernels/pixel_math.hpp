#pragma once

#include <array>

#include "core/base/image.hpp"

/// What the kernels do to one pixel. This is their definition: every vector version gives the same bytes.
namespace sconce::kernels {

using Byte = std::uint8_t;
/// A value for each value of a byte.
using ByteTable = std::array<Byte, 256>;
/// A value for each pair of bytes.
using PairTable = std::array<ByteTable, 256>;

/// `value * level / 255`, rounded.
constexpr int scaled(int value, int level) { return (value * level + 127) / 255; }
/// A light's level under a gain. It is within 1 of `scaled`, equal to it at a gain of 0 or 255, and half the work.
constexpr int dimmed(int level, int gain) { return static_cast<int>(257U * level * (257U * gain) >> 24); }
constexpr int capped(int value) { return std::min(value, 255); }
constexpr Rgba grey(int level) {
  return {static_cast<Byte>(level), static_cast<Byte>(level), static_cast<Byte>(level), 255};
}
/// A coloured light's level where light has no colour. It is the highest channel, so that tinting does not dim.
constexpr int level_of(Rgba light) { return std::max({light.r, light.g, light.b}); }

/// `combine` applied to red, green and blue. The alpha is that of `a`.
template <class Combine>
constexpr Rgba by_channel(Rgba a, Rgba b, Combine combine) {
  return {static_cast<Byte>(combine(a.r, b.r)), static_cast<Byte>(combine(a.g, b.g)),
          static_cast<Byte>(combine(a.b, b.b)), a.a};
}

constexpr Rgba shaded(Rgba color, Rgba light) { return by_channel(color, light, scaled); }
constexpr Rgba dimmed(Rgba light, Rgba tint) {
  return by_channel(light, tint, [](int a, int b) { return dimmed(a, b); });
}
constexpr Rgba added(Rgba a, Rgba b) {
  return by_channel(a, b, [](int p, int q) { return capped(p + q); });
}
constexpr Rgba brightened(Rgba color, int level) { return added(color, shaded(color, grey(level))); }

/// How far the centre of pixel `place` is along `length` pixels, in 32,768ths.
constexpr int fraction_at(int place, int length) { return ((2 * place + 1) * ((1 << 30) / length)) >> 16; }
constexpr Rgba between(Rgba from, Rgba to, int fraction) {
  return by_channel(from, to, [=](int a, int b) { return a + (((b - a) * fraction + 0x4000) >> 15); });
}

/// A packed byte has colour in its low five bits and light in its high three.
constexpr int packed_color_bits = 0x1F;
constexpr int packed_light_bits = 0xE0;
constexpr Rgba packed_color(Rgba color) {
  return by_channel(color, color, [](int value, int) { return value >> 3; });
}
/// The light bits for a stamp's pixel under a tint: 0-255 becomes 0-7, rounded.
constexpr Rgba packed_light(Rgba stamp, Rgba tint) {
  return by_channel(stamp, tint, [](int level, int gain) {
    return (dimmed(level, scaled(gain, packed_light_bits)) + 16) & packed_light_bits;
  });
}

/// What a packed object's colour does to the colour under it. Its light is always added.
enum class Blend {
  Cutout,  ///< replaces it wherever the object is visible
  Add,     ///< is added to it, as for an explosion
};

constexpr Rgba packed_onto(Rgba object, Blend blend, Rgba under) {
  Rgba result = by_channel(under, object, [&](int old, int own) {
    const int light = std::min((old & packed_light_bits) + (own & packed_light_bits), packed_light_bits);
    if (blend == Blend::Cutout) return light | ((object.visible() ? own : old) & packed_color_bits);
    return light | std::min((old & packed_color_bits) + (own & packed_color_bits), packed_color_bits);
  });
  if (object.visible()) result.a = 255;
  return result;
}

/// Bits in a pixel of a high-colour screen: 5-5-5 or 5-6-5, with red highest.
enum class Depth { Bits15, Bits16 };

constexpr std::uint16_t reduced(Rgba color, Depth depth) {
  const int green_bits = depth == Depth::Bits16 ? 6 : 5;
  return static_cast<std::uint16_t>((color.r >> 3) << (5 + green_bits) | (color.g >> (8 - green_bits)) << 5 |
                                    color.b >> 3);
}
/// A channel of so many bits stretched over 0-255, by repeating its top bits.
constexpr Byte widened(int value, int bits) { return static_cast<Byte>(value << (8 - bits) | value >> (2 * bits - 8)); }
constexpr Rgba expanded(std::uint16_t word, Depth depth) {
  const int green_bits = depth == Depth::Bits16 ? 6 : 5;
  return {widened(word >> (5 + green_bits) & 31, 5), widened(word >> 5 & ((1 << green_bits) - 1), green_bits),
          widened(word & 31, 5), 255};
}

/// A 6.2 light has diffuse in its low six bits and specular in its high two.
constexpr int most_diffuse = 63;
constexpr int most_specular = 3;
constexpr int diffuse_of(int light) { return light & most_diffuse; }
constexpr int specular_of(int light) { return light >> 6; }
constexpr Byte light_byte(int diffuse, int specular) {
  return static_cast<Byte>(std::min(specular, most_specular) << 6 | std::min(diffuse, most_diffuse));
}

/// What each step of specular adds to a colour.
struct Highlight {
  /// 0-85.
  int white = 85;
  /// More of the colour itself, as metal reflects, in steps of diffuse: 0-63.
  int own_color = 0;

  bool operator==(const Highlight&) const = default;
};

/// One step of diffuse, in 8,192ths of the colour as drawn.
constexpr int diffuse_step = 130;

constexpr int tinted(int value, int light, Highlight highlight) {
  const int steps = diffuse_of(light) + specular_of(light) * highlight.own_color;
  return capped(((value * steps * diffuse_step + 4096) >> 13) + specular_of(light) * highlight.white);
}
constexpr Rgba tinted(Rgba color, int light, Highlight highlight) {
  return by_channel(color, color, [=](int value, int) { return tinted(value, light, highlight); });
}

}  // namespace sconce::kernels
