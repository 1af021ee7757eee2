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

/// In vectors. In a row so long, it pays to start with a part of one.
constexpr int long_row = 12;

/// How many values there are before the next boundary of a vector.
template <int Lanes, class Value>
HWY_INLINE int unaligned_head(const Value* first) {
  return static_cast<int>(-(reinterpret_cast<std::uintptr_t>(first) / sizeof(Value)) % Lanes);
}

/// Calls `step(point, used)` for each vector of each row. In long rows, the vectors are aligned with `out`.
template <int Lanes, class Value, class Step>
HWY_INLINE void across(BitmapView<Value> out, const Step& step) {
  for (int y = 0; y < out.size.height; ++y) {
    const int head = masks_memory && out.size.width >= long_row * Lanes ? unaligned_head<Lanes>(out.row(y)) : 0;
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

// `translate` gives `table[byte]` for every byte.
#if HWY_TARGET == HWY_AVX3_DL
/// A ByteTable in registers.
using Table = std::array<V8, 4>;
HWY_INLINE Table hold(const ByteTable& table) {
  return {hn::LoadU(d8, table.data()), hn::LoadU(d8, &table[64]), hn::LoadU(d8, &table[128]),
          hn::LoadU(d8, &table[192])};
}
HWY_INLINE V8 translate(const Table& table, V8 bytes) {
  // Highway 1.0 has no byte permute across a whole vector.
  const V8 low{_mm512_permutex2var_epi8(table[0].raw, bytes.raw, table[1].raw)};
  const V8 high{_mm512_permutex2var_epi8(table[2].raw, bytes.raw, table[3].raw)};
  return hn::IfThenElse(hn::TestBit(bytes, hn::Set(d8, 128)), high, low);
}
#else
using Table = const Byte*;
HWY_INLINE Table hold(const ByteTable& table) { return table.data(); }
HWY_INLINE V8 translate(Table table, V8 bytes) {
  const V8 column = bytes & hn::Set(d8, 15);
  const V8 row = bytes ^ column;
  V8 result = hn::Zero(d8);
  for (int first = 0; first < 256; first += 16) {
    result = hn::IfThenElse(row == hn::Set(d8, static_cast<Byte>(first)),
                            hn::TableLookupBytes(hn::LoadDup128(d8, &table[first]), column), result);
  }
  return result;
}
#endif

/// `over`. Every product is below 2^24, so floats hold them exactly.
HWY_INLINE V32 blend(V32 top, V32 bottom) {
  const hn::RebindToSigned<decltype(d32)> signed32;
  const hn::RebindToFloat<decltype(d32)> floats;
  const auto quotient = [&](V32 a, V32 b) SCONCE_INLINE {
    const auto to_float = [&](V32 value) SCONCE_INLINE { return hn::ConvertTo(floats, hn::BitCast(signed32, value)); };
    return hn::BitCast(d32, hn::ConvertTo(signed32, to_float(a) / to_float(b)));
  };
  const V32 full = hn::Set(d32, 255);
  const V32 alpha = hn::ShiftRight<24>(top);
  const V32 upper = alpha * full;
  const V32 lower = hn::ShiftRight<24>(bottom) * (full - alpha);
  const V32 sum = hn::Max(upper + lower, hn::Set(d32, 1));
  V32 result = hn::ShiftLeft<24>(quotient(sum + hn::Set(d32, 127), full));
  HWY_UNROLL(1)
  for (int shift = 0; shift < 24; shift += 8) {
    const V32 mixed =
        (hn::ShiftRightSame(top, shift) & full) * upper + (hn::ShiftRightSame(bottom, shift) & full) * lower;
    result = result | hn::ShiftLeftSame(quotient(mixed + hn::ShiftRight<1>(sum), sum), shift);
  }
  return hn::IfThenElse(alpha == hn::Zero(d32), bottom, result);
}

/// A way of writing that is known when the loop is compiled.
template <Write Way>
using Writing = std::integral_constant<Write, Way>;

template <class Work>
HWY_INLINE void with_writing(Write write, const Work& work) {
  if (write == Write::Replace) return work(Writing<Write::Replace>{});
  work(Writing<Write::Over>{});
}

template <Write Way, class Used>
HWY_INLINE void put(V32 pixels, Writing<Way> /*writing*/, Rgba* out, Used used) {
  if constexpr (Way == Write::Over) {
    const V32 alpha = hn::ShiftRight<24>(pixels);
    const V32 old = load(d32, out, used);
    const auto solid = alpha == hn::Set(d32, 255);
    // Pixel art is nearly all solid or clear.
    pixels = HWY_LIKELY(hn::AllTrue(d32, hn::Or(solid, alpha == hn::Zero(d32)))) ? hn::IfThenElse(solid, pixels, old)
                                                                                 : blend(pixels, old);
  }
  store(pixels, d32, out, used);
}

/// Asks for the memory `bytes` on from `place`, which need not exist.
HWY_INLINE void prefetch(const void* place, std::ptrdiff_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(place) + bytes), 0, 2);
}

/// The processor's own prefetching stops at the end of each page. Sprites and small frames are in the cache already.
template <Write Way>
HWY_INLINE void prefetch_ahead(Writing<Way> /*writing*/, Pixels art, PixelsOut out, Point p) {
  if (Way == Write::Over || out.size.width < 1024) return;
  prefetch(&art[p], 6144);
  prefetch(&out[p], 6144);
}

/// Writes `lit(art's pixels, point, used)` over the whole of `out`.
template <class Lit>
HWY_INLINE void put_lit(Pixels art, Write write, PixelsOut out, const Lit& lit) {
  with_writing(write, [&](auto writing) SCONCE_INLINE {
    across<pixel_lanes>(out, [&](Point p, auto used) SCONCE_INLINE {
      prefetch_ahead(writing, art, out, p);
      put(lit(load(d32, &art[p], used), p, used), writing, &out[p], used);
    });
  });
}

/// Replaces each pixel of a strip that is in the cache with `changed(pixels, point, used)`.
template <class Changed>
HWY_INLINE void change(PixelsOut strip, const Changed& changed) {
  const auto step = [&](Point p, auto used)
                        SCONCE_INLINE { store(changed(load(d32, &strip[p], used), p, used), d32, &strip[p], used); };
  if (!masks_memory || strip.size.width >= long_row * pixel_lanes) return across<pixel_lanes>(strip, step);
  // Going down, a narrow area can be aligned too, as its masks are made only once.
  const auto column = [&](int x, auto used) SCONCE_INLINE {
    for (int y = 0; y < strip.size.height; ++y) step(Point{x, y}, used);
  };
  const int head = std::min(strip.size.width, unaligned_head<pixel_lanes>(strip.first));
  if (head > 0) column(0, Part{head});
  along<pixel_lanes>(head, strip.size.width, column);
}

}  // namespace sconce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
