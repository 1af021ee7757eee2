// What the vector kernels are built from. Highway includes this once for each instruction set.
#if defined(SCONCE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SCONCE_LANES_INL
#undef SCONCE_LANES_INL
#else
#define SCONCE_LANES_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstring>

#include "core/base/kernels/kernels.hpp"

// For lambdas. They capture by reference and are always inlined, so that what they use stays in registers.
#define SCONCE_INLINE HWY_ATTR __attribute__((always_inline))

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace sconce::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// One vector seen as bytes, as 16-bit words and as pixels.
constexpr hn::ScalableTag<Byte> d8;
constexpr hn::ScalableTag<std::uint16_t> d16;
constexpr hn::ScalableTag<std::int16_t> signed16;
constexpr hn::ScalableTag<std::uint32_t> d32;
using V8 = hn::Vec<decltype(d8)>;
using V16 = hn::Vec<decltype(d16)>;
using V32 = hn::Vec<decltype(d32)>;
constexpr int byte_lanes = static_cast<int>(hn::MaxLanes(d8));
constexpr int pixel_lanes = byte_lanes / 4;
constexpr std::uint32_t alpha_bits = 0xFF000000;

/// How much of a vector is in use. Only the end of a row is a Part, so the rest pays nothing for it.
template <int Lanes>
struct Whole {
  static constexpr int count = Lanes;
};
struct Part {
  int count;
};

template <class D, int Lanes>
HWY_INLINE hn::Vec<D> load(D d, const void* from, Whole<Lanes> /*used*/) {
  return hn::LoadU(d, static_cast<const hn::TFromD<D>*>(from));
}
template <class D, int Lanes>
HWY_INLINE void store(hn::Vec<D> value, D d, void* to, Whole<Lanes> /*used*/) {
  hn::StoreU(value, d, static_cast<hn::TFromD<D>*>(to));
}

// Only AVX-512 can mask bytes without touching the memory beyond them.
constexpr bool masks_memory = HWY_TARGET <= HWY_AVX3;

/// The lanes past the end are zero.
template <class D>
HWY_INLINE hn::Vec<D> load(D d, const void* from, Part used) {
  if constexpr (masks_memory)
    return hn::MaskedLoad(hn::FirstN(d, used.count), d, static_cast<const hn::TFromD<D>*>(from));
  std::array<hn::TFromD<D>, hn::MaxLanes(D())> lanes{};
  std::memcpy(lanes.data(), from, used.count * sizeof lanes[0]);
  return hn::LoadU(d, lanes.data());
}
template <class D>
HWY_INLINE void store(hn::Vec<D> value, D d, void* to, Part used) {
  if constexpr (masks_memory)
    return hn::BlendedStore(value, hn::FirstN(d, used.count), d, static_cast<hn::TFromD<D>*>(to));
  std::array<hn::TFromD<D>, hn::MaxLanes(D())> lanes;
  hn::StoreU(value, d, lanes.data());
  std::memcpy(to, lanes.data(), used.count * sizeof lanes[0]);
}

/// Calls `step(x, used)` for each vector from `x` up to `end`.
template <int Lanes, class Step>
HWY_INLINE void along(int x, int end, const Step& step) {
  for (; x + Lanes <= end; x += Lanes) step(x, Whole<Lanes>{});
  if (x < end) step(x, Part{end - x});
}

/// Calls `step(point, used)` for each vector of each row. In long rows, the vectors are aligned with `out`.
template <int Lanes, class Value, class Step>
HWY_INLINE void across(BitmapView<Value> out, const Step& step) {
  for (int y = 0; y < out.size.height; ++y) {
    const auto place = reinterpret_cast<std::uintptr_t>(out.row(y)) / sizeof(Value);
    const int head = masks_memory && out.size.width >= 4 * Lanes ? static_cast<int>(-place % Lanes) : 0;
    if (head > 0) step(Point{0, y}, Part{head});
    along<Lanes>(head, out.size.width, [&](int x, auto used) SCONCE_INLINE { step(Point{x, y}, used); });
  }
}

/// Bit by bit, where Highway's own selection may go by whole bytes.
template <class V>
HWY_INLINE V select_bits(V mask, V yes, V no) {
  return no ^ (mask & (yes ^ no));
}

/// Pixels with each channel in a 16-bit word, where products fit.
struct Wide {
  V16 red_blue;
  V16 green_alpha;
};

HWY_INLINE Wide widen(V32 pixels) {
  const V16 words = hn::BitCast(d16, pixels);
  return {words & hn::Set(d16, 0xFF), hn::ShiftRight<8>(words)};
}
HWY_INLINE V32 narrow(Wide wide) { return hn::BitCast(d32, wide.red_blue | hn::ShiftLeft<8>(wide.green_alpha)); }
HWY_INLINE V32 everywhere(Rgba color) { return hn::Set(d32, std::bit_cast<std::uint32_t>(color)); }
HWY_INLINE V32 bytes_of(int byte) { return hn::BitCast(d32, hn::Set(d8, static_cast<Byte>(byte))); }
HWY_INLINE V16 in_both_words(V32 values) { return hn::BitCast(d16, values | hn::ShiftLeft<16>(values)); }
HWY_INLINE V32 with_alpha_of(V32 source, V32 colors) { return select_bits(hn::Set(d32, alpha_bits), source, colors); }
HWY_INLINE V32 add_bytes(V32 a, V32 b) {
  return hn::BitCast(d32, hn::SaturatedAdd(hn::BitCast(d8, a), hn::BitCast(d8, b)));
}

/// A byte for each pixel, in both of that pixel's words.
template <class Used>
HWY_INLINE V16 load_levels(const Byte* from, Used used) {
  if constexpr (std::is_same_v<Used, Whole<16>>) {
    // One shuffle does it, as each quarter of the vector can be given all sixteen bytes.
    const V32 places = hn::Iota(d32, 0) * hn::Set(d32, 0x10001) | hn::Set(d32, 0x80008000);
    return hn::BitCast(d16, hn::TableLookupBytesOr0(hn::LoadDup128(d8, from), hn::BitCast(d8, places)));
  }
  return in_both_words(hn::PromoteTo(d32, load(hn::Rebind<Byte, decltype(d32)>(), from, used)));
}

/// A byte for each pixel, in all four of that pixel's bytes.
template <class Used>
HWY_INLINE V16 load_spread(const Byte* from, Used used) {
  const V32 ones = hn::Set(d32, 0x01010101);
  if constexpr (std::is_same_v<Used, Whole<16>>)
    return hn::BitCast(d16, hn::TableLookupBytes(hn::LoadDup128(d8, from), hn::BitCast(d8, hn::Iota(d32, 0) * ones)));
  const V32 firsts = hn::ShiftLeft<2>(hn::Iota(d32, 0) & hn::Set(d32, 3)) * ones;
  return hn::BitCast(
      d16, hn::TableLookupBytes(hn::PromoteTo(d32, load(hn::Rebind<Byte, decltype(d32)>(), from, used)), firsts));
}

/// Each channel in both bytes of its word, which is the channel times 257.
HWY_INLINE Wide doubled(V32 pixels) {
  const Wide wide = widen(pixels);
  return {wide.red_blue | hn::ShiftLeft<8>(wide.red_blue), wide.green_alpha | hn::ShiftLeft<8>(wide.green_alpha)};
}
/// `dimmed`, of doubled channels.
HWY_INLINE V32 dim(Wide levels, Wide gains) {
  return hn::BitCast(d32, select_bits(hn::Set(d16, 0xFF00), hn::MulHigh(levels.green_alpha, gains.green_alpha),
                                      hn::ShiftRight<8>(hn::MulHigh(levels.red_blue, gains.red_blue))));
}

/// `scaled`: for products of bytes, (p + 128) * 257 >> 16 is p / 255 rounded.
HWY_INLINE V16 scale(V16 values, V16 levels) {
  return hn::MulHigh(values * levels + hn::Set(d16, 128), hn::Set(d16, 257));
}
HWY_INLINE V32 scale(Wide colors, Wide light) {
  return narrow({scale(colors.red_blue, light.red_blue), scale(colors.green_alpha, light.green_alpha)});
}

/// `values * fractions / 32768`, signed and rounded.
HWY_INLINE V16 fraction_of(V16 values, V16 fractions) {
  return hn::BitCast(d16, hn::MulFixedPoint15(hn::BitCast(signed16, values), hn::BitCast(signed16, fractions)));
}
HWY_INLINE Wide interpolate(Wide from, Wide to, V16 fractions) {
  return {from.red_blue + fraction_of(to.red_blue - from.red_blue, fractions),
          from.green_alpha + fraction_of(to.green_alpha - from.green_alpha, fractions)};
}

/// `table[byte]` for every byte.
HWY_INLINE V8 translate(const ByteTable& table, V8 bytes) {
#if HWY_TARGET == HWY_AVX3_DL
  // Highway 1.0 has no byte permute across a whole vector.
  const auto half = [&](int first) SCONCE_INLINE {
    return V8{
        _mm512_permutex2var_epi8(hn::LoadU(d8, &table[first]).raw, bytes.raw, hn::LoadU(d8, &table[first + 64]).raw)};
  };
  return hn::IfThenElse(hn::TestBit(bytes, hn::Set(d8, 128)), half(128), half(0));
#else
  const V8 column = bytes & hn::Set(d8, 15);
  const V8 row = bytes ^ column;
  V8 result = hn::Zero(d8);
  for (int first = 0; first < 256; first += 16) {
    result = hn::IfThenElse(row == hn::Set(d8, static_cast<Byte>(first)),
                            hn::TableLookupBytes(hn::LoadDup128(d8, &table[first]), column), result);
  }
  return result;
#endif
}

HWY_NOINLINE void blend_each(V32 pixels, int count, Rgba* out) {
  std::array<Rgba, pixel_lanes> lanes;
  store(pixels, d32, lanes.data(), Whole<pixel_lanes>{});
  for (int x = 0; x < count; ++x) out[x] = over(lanes[x], out[x]);
}

template <class Used>
HWY_INLINE void put(V32 pixels, Write write, Rgba* out, Used used) {
  if (write == Write::Replace) return store(pixels, d32, out, used);
  const V32 alpha = hn::ShiftRight<24>(pixels);
  const auto solid = alpha == hn::Set(d32, 255);
  // Pixel art is nearly all solid or clear.
  if (HWY_UNLIKELY(!hn::AllTrue(d32, hn::Or(solid, alpha == hn::Zero(d32)))))
    return blend_each(pixels, used.count, out);
  store(hn::IfThenElse(solid, pixels, load(d32, out, used)), d32, out, used);
}

/// Writes `lit(art's pixels, point, used)` over the whole of `out`.
template <class Lit>
HWY_INLINE void put_lit(Pixels art, Write write, PixelsOut out, const Lit& lit) {
  across<pixel_lanes>(out, [&](Point p, auto used)
                               SCONCE_INLINE { put(lit(load(d32, &art[p], used), p, used), write, &out[p], used); });
}

}  // namespace sconce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
