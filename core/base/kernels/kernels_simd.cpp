#include <vector>

// SSE4 would add nothing to SSSE3 here, and the kernels need vectors whose size is known when they are compiled.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/kernels_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sconce::kernels::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
const Kernels* kernel_table() { return &plain(); }
#else

void add_light(const Stamp& stamp, BytesOut map) {
  const Bytes levels = stamp.levels;
  const int gain = level_of(stamp.tint);
  const Wide gains = doubled(bytes_of(gain));
  across<byte_lanes>(map, [&](Point p, auto used) SCONCE_INLINE {
    V8 light = load(d8, &levels[p], used);
    if (gain != 255) light = hn::BitCast(d8, dim(doubled(hn::BitCast(d32, light)), gains));
    store(hn::SaturatedAdd(load(d8, &map[p], used), light), d8, &map[p], used);
  });
}

/// Replaces each pixel of `map` with `add(pixel, light)`. The light's alpha is 0.
template <class Add>
HWY_INLINE void add_tinted(const Stamp& stamp, Rgba tint, PixelsOut map, Add add) {
  const Wide tints = doubled(everywhere({tint.r, tint.g, tint.b, 0}));
  const Pixels colors = stamp.colors;
  const Bytes levels = stamp.levels;
  if (stamp.colors.first != nullptr) {
    return change(map, [&](V32 old, Point p, auto used)
                           SCONCE_INLINE { return add(old, dim(doubled(load(d32, &colors[p], used)), tints)); });
  }
  change(map, [&](V32 old, Point p, auto used) SCONCE_INLINE {
    const V16 level = load_spread(&levels[p], used);
    return add(old, dim({level, level}, tints));
  });
}

void add_colored_light(const Stamp& stamp, PixelsOut map) {
  add_tinted(stamp, stamp.tint, map, [](V32 old, V32 light) SCONCE_INLINE { return add_bytes(old, light); });
}

/// `old` with the light bits of `light` added to its own.
HWY_INLINE V32 add_light_bits(V32 old, V32 light) {
  const V32 bits = everywhere({packed_light_bits, packed_light_bits, packed_light_bits, 0});
  return select_bits(bits, add_bytes(old, light & bits), old);
}

void add_packed_light(const Stamp& stamp, PixelsOut frame) {
  add_tinted(stamp, shaded(stamp.tint, grey(packed_light_bits)), frame,
             [](V32 old, V32 light) SCONCE_INLINE { return add_light_bits(old, add_bytes(light, bytes_of(16))); });
}

void fill(Rgba color, PixelsOut out) {
  across<pixel_lanes>(out, [&](Point p, auto used) SCONCE_INLINE { store(everywhere(color), d32, &out[p], used); });
}

void draw_unlit(Pixels art, Write write, PixelsOut out) {
  put_lit(art, write, out, [](V32 colors, Point, auto) SCONCE_INLINE { return colors; });
}

void shade(Pixels art, Bytes map, Write write, PixelsOut out) {
  put_lit(art, write, out, [&](V32 colors, Point p, auto used) SCONCE_INLINE {
    const V16 level = load_levels(&map[p], used);
    return with_alpha_of(colors, scale(widen(colors), {level, level}));
  });
}

void shade_colored(Pixels art, Pixels map, Write write, PixelsOut out) {
  put_lit(art, write, out, [&](V32 colors, Point p, auto used) SCONCE_INLINE {
    return with_alpha_of(colors, scale(widen(colors), widen(load(d32, &map[p], used))));
  });
}

void brighten(Pixels art, Bytes map, Write write, PixelsOut out) {
  put_lit(art, write, out, [&](V32 colors, Point p, auto used) SCONCE_INLINE {
    const V16 level = load_levels(&map[p], used);
    return with_alpha_of(colors, add_bytes(colors, scale(widen(colors), {level, level})));
  });
}

/// `table[level][index]` for one vector of pixels.
template <class Used>
HWY_INLINE void look_up(const Byte* art, V8 levels, const PairTable& table, int clear, Byte* out, Used used) {
  const V8 indices = load(d8, art, used);
  const Byte first = hn::GetLane(levels);
  // Away from lights, and on flat ground, one row of the table serves the whole vector.
  if (hn::AllFalse(d8, hn::And(levels != hn::Set(d8, first), hn::FirstN(d8, used.count)))) {
    const V8 lit = translate(hold(table[first]), indices);
    if (clear == no_clear_index) return store(lit, d8, out, used);
    return store(hn::IfThenElse(indices == hn::Set(d8, static_cast<Byte>(clear)), load(d8, out, used), lit), d8, out,
                 used);
  }
  // Plain loads are faster than a gather, once each pair of bytes has been made into one offset.
  std::array<std::uint16_t, byte_lanes> offsets;
  hn::StoreInterleaved2(indices, levels, d8, reinterpret_cast<Byte*>(offsets.data()));
  const Byte* entries = reinterpret_cast<const Byte*>(&table);
  if (clear == no_clear_index) {
    HWY_UNROLL(16)
    for (int x = 0; x < used.count; ++x) out[x] = entries[offsets[x]];
    return;
  }
  // Blending afterwards would stall, as a vector cannot be loaded from bytes that are still being stored.
  std::uint64_t drawn = 0;
  hn::StoreMaskBits(d8, hn::And(indices != hn::Set(d8, static_cast<Byte>(clear)), hn::FirstN(d8, used.count)),
                    reinterpret_cast<Byte*>(&drawn));
  for (; drawn != 0; drawn &= drawn - 1) out[std::countr_zero(drawn)] = entries[offsets[std::countr_zero(drawn)]];
}

void shade_indexed(Bytes art, Bytes map, const PairTable& table, int clear, BytesOut out) {
  across<byte_lanes>(out, [&](Point p, auto used) SCONCE_INLINE {
    look_up(&art[p], load(d8, &map[p], used), table, clear, &out[p], used);
  });
}

void ramp(const Rgba* stops, bool stepped, int width, int skipped, std::span<Rgba> out) {
  const V32 step = hn::Set(d32, (1U << 30) / width);
  const auto end = static_cast<int>(out.size());
  for (int left = -skipped; left < end; left += width, ++stops) {
    const V32 from = everywhere(stops[0]);
    const V32 to = stepped ? from : with_alpha_of(from, everywhere(stops[1]));
    along<pixel_lanes>(std::max(left, 0), std::min(left + width, end), [&](int x, auto used) SCONCE_INLINE {
      if (stepped) return store(from, d32, &out[x], used);
      const V32 places = hn::Iota(d32, 0) + hn::Set(d32, x - left);
      const V16 fractions = in_both_words(hn::ShiftRight<16>((places + places + hn::Set(d32, 1)) * step));
      store(narrow(interpolate(widen(from), widen(to), fractions)), d32, &out[x], used);
    });
  }
}

void shade_between(Pixels art, const Edges& edges, Write write, PixelsOut out) {
  const Rgba* top = edges.top;
  const Rgba* bottom = edges.bottom;
  const int height = edges.height;
  for (int y = 0, place = edges.skipped; y < out.size.height; ++y, ++place) {
    const V16 down = hn::Set(d16, static_cast<std::uint16_t>(fraction_at(place, height)));
    const Rect row{0, y, out.size.width, 1};
    put_lit(art.part(row), write, out.part(row), [&](V32 colors, Point p, auto used) SCONCE_INLINE {
      const Wide light = interpolate(widen(load(d32, top + p.x, used)), widen(load(d32, bottom + p.x, used)), down);
      return with_alpha_of(colors, scale(widen(colors), light));
    });
  }
}

void pack(Pixels art, PixelsOut frame) {
  put_lit(art, Write::Replace, frame, [](V32 colors, Point, auto) SCONCE_INLINE {
    return with_alpha_of(colors, hn::ShiftRight<3>(colors) & bytes_of(packed_color_bits));
  });
}

void draw_packed(Pixels object, Blend blend, PixelsOut frame) {
  const V32 bits = everywhere({packed_color_bits, packed_color_bits, packed_color_bits, 0});
  change(frame, [&](V32 old, Point p, auto used) SCONCE_INLINE {
    const V32 own = load(d32, &object[p], used);
    const V32 visible = hn::VecFromMask(d32, hn::TestBit(own, hn::Set(d32, 1U << 31)));
    // With the light bits all set, a sum of colours stops at its own highest value.
    const V32 color =
        blend == Blend::Add ? add_bytes(old | bytes_of(packed_light_bits), own & bits) : select_bits(visible, own, old);
    return select_bits(bits, color, add_light_bits(old, own)) | (visible & hn::Set(d32, alpha_bits));
  });
}

void resolve(Pixels frame, const ByteTable& table, Write write, PixelsOut out) {
  const Table held = hold(table);
  put_lit(frame, write, out, [&](V32 packed, Point, auto) SCONCE_INLINE {
    return with_alpha_of(packed, hn::BitCast(d32, translate(held, hn::BitCast(d8, packed))));
  });
}

void add_contribution(Contribution light, ByteTable& sum) {
  const auto words = [](int value) SCONCE_INLINE { return hn::Set(d16, static_cast<std::uint16_t>(value)); };
  const auto add = [&](V16 old, V16 own, int most) SCONCE_INLINE {
    return hn::Min(old + hn::ShiftRight<8>(own * words(light.gain) + words(128)), words(most));
  };
  const auto combine = [&](V16 old, V16 own) SCONCE_INLINE {
    return add(old & words(most_diffuse), own & words(most_diffuse), most_diffuse) |
           hn::ShiftLeft<6>(add(hn::ShiftRight<6>(old), hn::ShiftRight<6>(own), most_specular));
  };
  along<byte_lanes>(0, 256, [&](int x, auto) SCONCE_INLINE {
    const Wide old = widen(hn::BitCast(d32, hn::LoadU(d8, &sum[x])));
    const Wide own = widen(hn::BitCast(d32, hn::LoadU(d8, &(*light.table)[x])));
    const Wide both{combine(old.red_blue, own.red_blue), combine(old.green_alpha, own.green_alpha)};
    hn::StoreU(hn::BitCast(d8, narrow(both)), d8, &sum[x]);
  });
}

/// Calls `use(point, table, used)` for each vector of each cell.
template <int Lanes, class Use>
HWY_INLINE void across_cells(Size size, CellLights cells, const Use& use) {
  // Whole rows read memory in order. But in narrow cells that is mostly overhead, so those are done a cell at a time.
  const int band = cells.width < 64 ? size.height : 1;
  for (int top = 0; top < size.height; top += band) {
    const ByteTable* table = cells.tables;
    for (int left = -cells.skipped; left < size.width; left += cells.width, ++table) {
      const Table own = hold(*table);
      along<Lanes>(std::max(left, 0), std::min(left + cells.width, size.width), [&](int x, auto used) SCONCE_INLINE {
        int y = top;
        do use(Point{x, y}, own, used);
        while (++y < top + band);
      });
    }
  }
}

/// `tinted`, given each pixel's steps of its own colour in both its words, and its white in all its bytes.
/// Only metal goes past 63 steps, which is the colour as drawn, and the rest are spared the work of allowing for it.
template <bool Metal>
HWY_INLINE V32 tint(V32 colors, V16 steps, V16 white) {
  const V16 gain = steps * hn::Set(d16, Metal ? diffuse_step : 4 * diffuse_step);
  const auto channel = [&](V16 values) SCONCE_INLINE {
    return Metal ? hn::Min(fraction_of(hn::ShiftLeft<2>(values), gain), hn::Set(d16, 255)) : fraction_of(values, gain);
  };
  const Wide wide = widen(colors);
  return with_alpha_of(colors,
                       add_bytes(narrow({channel(wide.red_blue), channel(wide.green_alpha)}), hn::BitCast(d32, white)));
}

template <bool Metal, Write Way>
HWY_NOINLINE void bump_as(Pixels art, Bytes normals, CellLights cells, Highlight highlight, PixelsOut out) {
  // Tables of 0, 1, 2 and 3 times a value, to look specular up in.
  const auto multiples = [](int value) SCONCE_INLINE { return hn::BitCast(d8, hn::Set(d32, 0x03020100U * value)); };
  const V8 own_colors = multiples(highlight.own_color);
  const V8 whites = multiples(highlight.white);
  const auto split = [&](V8 lights) SCONCE_INLINE {
    const V8 specular = hn::ShiftRight<6>(lights);
    const V8 diffuse = lights & hn::Set(d8, most_diffuse);
    return std::pair(Metal ? diffuse + hn::TableLookupBytes(own_colors, specular) : diffuse,
                     hn::TableLookupBytes(whites, specular));
  };
  const auto draw = [&](Point p, V16 steps, V16 white, auto used) SCONCE_INLINE {
    prefetch_ahead(Writing<Way>{}, art, out, p);
    put(tint<Metal>(load(d32, &art[p], used), steps, white), Writing<Way>{}, &out[p], used);
  };
  if (HWY_TARGET == HWY_AVX3_DL && cells.width < byte_lanes) {
    return across_cells<pixel_lanes>(out.size, cells, [&](Point p, const Table& table, auto used) SCONCE_INLINE {
      const auto [steps, white] = split(translate(table, hn::BitCast(d8, load_spread(&normals[p], used))));
      draw(p, hn::BitCast(d16, steps) & hn::Set(d16, 0xFF), hn::BitCast(d16, white), used);
    });
  }
  // One look-up serves four vectors of pixels.
  across_cells<byte_lanes>(out.size, cells, [&](Point p, const Table& table, auto normals_used) SCONCE_INLINE {
    const auto [steps, white] = split(translate(table, load(d8, &normals[p], normals_used)));
    alignas(byte_lanes) std::array<Byte, 3 * byte_lanes> lanes;
    hn::Store(steps, d8, lanes.data());
    hn::Store(white, d8, &lanes[byte_lanes]);
    along<pixel_lanes>(0, normals_used.count, [&](int x, auto used) SCONCE_INLINE {
      draw({p.x + x, p.y}, load_levels(&lanes[x], Whole<pixel_lanes>{}),
           load_spread(&lanes[byte_lanes + x], Whole<pixel_lanes>{}), used);
    });
  });
}

void bump(Pixels art, Bytes normals, const CellLights& cells, Highlight highlight, Write write, PixelsOut out) {
  with_writing(write, [&](auto writing) SCONCE_INLINE {
    (highlight.own_color > 0 ? bump_as<true, writing.value> : bump_as<false, writing.value>)(art, normals, cells,
                                                                                             highlight, out);
  });
}

void light_normals(Bytes normals, const CellLights& cells, BytesOut map) {
  across_cells<byte_lanes>(map.size, cells, [&](Point p, const Table& lights, auto used) SCONCE_INLINE {
    // The commonest tile is a whole narrow vector, which needs no mask.
    if (byte_lanes > 16 && used.count == 16) {
      alignas(byte_lanes) std::array<Byte, byte_lanes> lanes;
      hn::Store(translate(lights, hn::LoadDup128(d8, &normals[p])), d8, lanes.data());
      std::memcpy(&map[p], lanes.data(), 16);
    } else {
      store(translate(lights, load(d8, &normals[p], used)), d8, &map[p], used);
    }
  });
}

void reduce(Pixels frame, Depth depth, BitmapView<std::uint16_t> out) {
  const hn::Rebind<std::uint16_t, decltype(d32)> words;
  const int dropped = depth == Depth::Bits16 ? 0 : 1;
  across<pixel_lanes>(out, [&](Point p, auto used) SCONCE_INLINE {
    prefetch(&out[p], 3072);
    const V32 colors = load(d32, &frame[p], used);
    const V32 red_green =
        (hn::ShiftLeft<8>(colors) & hn::Set(d32, 0xF800)) | (hn::ShiftRight<5>(colors) & hn::Set(d32, 0x7E0));
    const V32 word = select_bits(hn::Set(d32, 31), hn::ShiftRight<19>(colors), hn::ShiftRightSame(red_green, dropped));
    store(hn::DemoteTo(words, hn::BitCast(hn::RebindToSigned<decltype(d32)>(), word)), words, &out[p], used);
  });
}

const Kernels* kernel_table() {
  static const Kernels table{hwy::TargetName(HWY_TARGET),
                             add_light,
                             add_colored_light,
                             add_packed_light,
                             fill,
                             draw_unlit,
                             shade,
                             shade_colored,
                             brighten,
                             shade_indexed,
                             ramp,
                             shade_between,
                             pack,
                             draw_packed,
                             resolve,
                             add_contribution,
                             bump,
                             light_normals,
                             reduce};
  return &table;
}
#endif

}  // namespace sconce::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sconce::kernels {

HWY_EXPORT(kernel_table);

std::span<const Kernels* const> supported() {
  static const std::vector<const Kernels*> all = [] {
    std::vector<const Kernels*> found;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::ChosenTarget choice;
      choice.Update(target);
      const auto& tables = HWY_DISPATCH_TABLE(kernel_table);
      found.push_back(tables[std::size(tables) == 1 ? 0 : choice.GetIndex()]());
    }
    if (found.back() != &plain()) found.push_back(&plain());
    return found;
  }();
  return all;
}

}  // namespace sconce::kernels
#endif
