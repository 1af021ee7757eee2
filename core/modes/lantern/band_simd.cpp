#include <utility>

#include "core/modes/lantern/band.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/modes/lantern/band_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sconce::lantern::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int most_lanes = 16;
constexpr hn::CappedTag<float, most_lanes> floats;
constexpr hn::CappedTag<std::int32_t, most_lanes> ints;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Covered = hn::Mask<decltype(floats)>;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Ints all(std::int32_t value) { return hn::Set(ints, value); }
HWY_INLINE Floats channel(Ints color, int number) {
  return hn::ConvertTo(floats, hn::And(hn::ShiftRightSame(color, 8 * number), all(255)));
}

/// Positive or zero at the pixel centres on a triangle's side of one of its edges.
struct Edge {
  /// At the corner of the box being drawn.
  std::int64_t start;
  /// For each pixel across and down.
  std::int32_t across;
  std::int32_t down;

  Edge(const Rasteriser::Vertex& from, const Rasteriser::Vertex& to, Point corner)
      : across(from.y - to.y), down(to.x - from.x) {
    const bool top_or_left = across > 0 || (across == 0 && down > 0);
    start = (std::int64_t{across} * (corner.x * 256 + 128 - from.x) +
             std::int64_t{down} * (corner.y * 256 + 128 - from.y) - (top_or_left ? 0 : 1)) >>
            8;
  }
  /// Within a column of a band it changes by under 2^29, so the limit never changes its sign.
  std::int32_t at_column(int x) const {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(start + std::int64_t{across} * x, -(1 << 30), 1 << 30));
  }
};

/// The two texels along one axis that a coordinate falls between, and the share of the second in 256ths.
struct Texels {
  Ints first;
  Ints second;
  Ints share;
};

template <bool Bilinear>
HWY_INLINE Texels texels_at(Floats place, int size, Wrap wrap) {
  if (wrap == Wrap::Repeat) place = place - hn::Floor(place);
  if (wrap == Wrap::Mirror) place = hn::Abs(place - all(2.0F) * hn::Floor(place * all(0.5F) + all(0.5F)));
  // Lanes outside the triangle may hold anything, so the limits are applied to whole numbers.
  const Ints fine = hn::ConvertTo(ints, place * all(static_cast<float>(size * 256)));
  const Ints within = hn::Max(all(0), hn::Min(fine, all(size * 256 - 1)));
  if (!Bilinear) return {hn::ShiftRight<8>(within), all(0), all(0)};
  const Ints centred = within - all(128);
  const Ints first = hn::ShiftRight<8>(centred);
  const Ints second = first + all(1);
  const bool repeats = wrap == Wrap::Repeat;
  return {hn::IfThenElse(first < all(0), all(repeats ? size - 1 : 0), first),
          hn::IfThenElse(second == all(size), all(repeats ? 0 : size - 1), second), hn::And(centred, all(255))};
}

/// Each byte of `from` moved toward that of `to`, two at a time.
HWY_INLINE Ints mix_bytes(Ints from, Ints to, Ints share) {
  const hn::RebindToUnsigned<decltype(ints)> words;
  const auto even = hn::Set(words, 0x00FF00FF);
  const auto weight = hn::BitCast(words, share);
  const auto mixed = [&](auto a, auto b) HWY_ATTR {
    return hn::ShiftLeft<8>(hn::And(a, even)) + (hn::And(b, even) - hn::And(a, even)) * weight +
           hn::Set(words, 0x00800080);
  };
  const auto a = hn::BitCast(words, from);
  const auto b = hn::BitCast(words, to);
  return hn::BitCast(ints, hn::Or(hn::And(hn::ShiftRight<8>(mixed(a, b)), even),
                                  hn::AndNot(even, mixed(hn::ShiftRight<8>(a), hn::ShiftRight<8>(b)))));
}

template <bool Bilinear>
HWY_INLINE Ints sample(const Surface& surface, Floats u, Floats v) {
  const Size size = surface.texture->size();
  const auto* texels = reinterpret_cast<const std::int32_t*>(surface.texture->row(0));
  const Texels x = texels_at<Bilinear>(u, size.width, surface.wrap_u);
  const Texels y = texels_at<Bilinear>(v, size.height, surface.wrap_v);
  if (!Bilinear) return hn::GatherIndex(ints, texels, y.first * all(size.width) + x.first);
  const auto along = [&](Ints row) HWY_ATTR {
    return mix_bytes(hn::GatherIndex(ints, texels, row + x.first), hn::GatherIndex(ints, texels, row + x.second),
                     x.share);
  };
  return mix_bytes(along(y.first * all(size.width)), along(y.second * all(size.width)), y.share);
}

/// Red, green, blue and alpha from 0 to 255, given a function for the pixels' varyings by number.
template <class Varying>
HWY_INLINE std::array<Floats, 4> lit_channels(const Surface& surface, const Varying& varying) {
  Ints texel = all(-1);
  if (surface.texture != nullptr) {
    texel = surface.bilinear ? sample<true>(surface, varying(0), varying(1))
                             : sample<false>(surface, varying(0), varying(1));
  }
  const auto tinted = [&](int i) HWY_ATTR { return channel(texel, i) * varying(2 + i) * all(1.0F / 255); };
  const auto lit = [&](int i) HWY_ATTR { return hn::Min(tinted(i) + varying(6 + i), all(255.0F)); };
  return {lit(0), lit(1), lit(2), tinted(3)};
}

HWY_INLINE Ints packed(Floats red, Floats green, Floats blue, Floats alpha) {
  const auto byte = [](Floats value)
                        HWY_ATTR { return hn::Max(all(0), hn::Min(hn::ConvertTo(ints, value + all(0.5F)), all(255))); };
  return hn::Or(hn::Or(byte(red), hn::ShiftLeft<8>(byte(green))),
                hn::Or(hn::ShiftLeft<16>(byte(blue)), hn::ShiftLeft<24>(byte(alpha))));
}

/// Pixels of one solid surface that wait for their texture. A small triangle fills little of a vector, and reading
/// texels costs as much for an empty lane, so the pixels of many triangles are put together first.
class PixelQueue {
 public:
  explicit PixelQueue(Band& band) : band_(band) {}

  void change_surface(const Surface& surface) {
    if (&surface != surface_) flush();
    surface_ = &surface;
  }

  template <class Varying>
  HWY_INLINE void add(Covered covered, std::size_t place, const Varying& varying) {
    const Ints places = hn::Iota(ints, 0) + all(static_cast<std::int32_t>(place));
    const std::size_t end = count_;
    hn::StoreU(hn::Compress(places, hn::RebindMask(ints, covered)), ints, &places_[end]);
    HWY_UNROLL(9)
    for (int i = 0; i < varying_count; ++i) {
      if (i != alpha_varying) hn::StoreU(hn::Compress(varying(i), covered), floats, &varyings_[i][end]);
    }
    count_ = end + hn::CountTrue(floats, covered);
    if (count_ > most_pixels - most_lanes) flush();
  }

  HWY_NOINLINE void flush() {
    const std::size_t count = std::exchange(count_, 0);
    alignas(64) std::array<std::int32_t, most_pixels> colors;
    for (std::size_t first = 0; first < count; first += hn::Lanes(floats)) {
      const auto lit = lit_channels(*surface_, [&](int i) HWY_ATTR { return hn::Load(floats, &varyings_[i][first]); });
      hn::Store(packed(lit[0], lit[1], lit[2], all(255.0F)), ints, &colors[first]);
    }
    std::int32_t* out = band_.colors.data();
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) out[places_[i]] = colors[i];
  }

 private:
  static constexpr std::size_t most_pixels = 256;
  static constexpr int varying_count = std::tuple_size_v<Varyings>;
  static constexpr int alpha_varying = 5;

  alignas(64) std::array<std::array<float, most_pixels>, varying_count> varyings_{};
  std::array<std::int32_t, most_pixels> places_;
  std::size_t count_ = 0;
  const Surface* surface_ = nullptr;
  Band& band_;
};

/// Works out the pixels of one triangle, from their places relative to its first corner.
class Shader {
 public:
  Shader(const Rasteriser::Vertex& a, const Rasteriser::Vertex& b, const Rasteriser::Vertex& c, const Surface& surface,
         std::int32_t label)
      : a_(a), b_(b), c_(c), surface_(surface), label_(label) {
    const float scale = 1 / static_cast<float>(doubled_area(a, b, c));
    toward_b_ = {static_cast<float>(c.y - a.y) * scale, static_cast<float>(a.x - c.x) * scale};
    toward_c_ = {static_cast<float>(a.y - b.y) * scale, static_cast<float>(b.x - a.x) * scale};
    for (std::size_t i = 0; i < to_b_.size(); ++i) {
      to_b_[i] = b.varyings[i] - a.varyings[i];
      to_c_[i] = c.varyings[i] - a.varyings[i];
    }
  }

  HWY_INLINE void draw(Floats x, Floats y, Covered covered, Band& band, std::size_t place, PixelQueue& queue) const {
    float* depths = &band.nearness[place];
    const Floats b = x * all(toward_b_[0]) + y * all(toward_b_[1]);
    const Floats c = x * all(toward_c_[0]) + y * all(toward_c_[1]);
    const Floats nearness = all(a_.nearness) + b * all(b_.nearness - a_.nearness) + c * all(c_.nearness - a_.nearness);
    const Floats old_nearness = hn::LoadU(floats, depths);
    covered = hn::And(covered, nearness >= old_nearness);
    if (hn::AllFalse(floats, covered)) return;

    const Floats distance = all(1.0F) / nearness;
    const Floats share_b = b * all(b_.nearness) * distance;
    const Floats share_c = c * all(c_.nearness) * distance;
    const auto varying = [&](int i) HWY_ATTR {
      return all(a_.varyings[i]) + share_b * all(to_b_[i]) + share_c * all(to_c_[i]);
    };
    if (surface_.blend == Surface::Blend::Solid && surface_.texture != nullptr && label_ < 0) {
      hn::StoreU(hn::IfThenElse(covered, nearness, old_nearness), floats, depths);
      return queue.add(covered, place, varying);
    }

    const auto [red, green, blue, alpha] = lit_channels(surface_, varying);
    std::int32_t* colors = &band.colors[place];
    const Ints old = hn::LoadU(ints, colors);
    Covered hides = covered;
    Ints color = all(0);
    if (surface_.blend != Surface::Blend::Solid)
      hides = covered = hn::And(covered, alpha >= all(static_cast<float>(surface_.least_alpha) - 0.5F));
    if (surface_.blend < Surface::Blend::Over) {
      color = packed(red, green, blue, all(255.0F));
    } else {
      color = blended(red, green, blue, alpha, old);
      hides = hn::And(covered, alpha > all(surface_.blend == Surface::Blend::Over ? 254.0F : 1e9F));
    }
    hn::StoreU(hn::IfThenElse(hides, nearness, old_nearness), floats, depths);
    hn::StoreU(hn::IfThenElse(hn::RebindMask(ints, covered), label_ < 0 ? color : all(label_), old), ints, colors);
  }

 private:
  /// With straight alpha, since the background may be clear.
  HWY_INLINE Ints blended(Floats red, Floats green, Floats blue, Floats alpha, Ints old) const {
    const Floats behind =
        channel(old, 3) * (surface_.blend == Surface::Blend::Add ? all(1.0F) : all(1.0F) - alpha * all(1.0F / 255));
    const Floats total = hn::Max(hn::Min(alpha + behind, all(255.0F)), all(1.0F));
    const auto mix = [&](Floats own, int i) HWY_ATTR { return (own * alpha + channel(old, i) * behind) / total; };
    return packed(mix(red, 0), mix(green, 1), mix(blue, 2), total);
  }

  const Rasteriser::Vertex& a_;
  const Rasteriser::Vertex& b_;
  const Rasteriser::Vertex& c_;
  const Surface& surface_;
  /// Negative to draw colours.
  std::int32_t label_;
  /// How the other corners' weights on the screen grow with x and y.
  std::array<float, 2> toward_b_;
  std::array<float, 2> toward_c_;
  Varyings to_b_;
  Varyings to_c_;
};

HWY_INLINE void draw_triangle(const BandWork& work, std::uint32_t number, Band& band, PixelQueue& queue) {
  const Rasteriser::Triangle& triangle = work.triangles[number];
  const Rasteriser::Vertex& a = work.vertices[triangle.corners[0]];
  const Rasteriser::Vertex& b = work.vertices[triangle.corners[1]];
  const Rasteriser::Vertex& c = work.vertices[triangle.corners[2]];
  const Rect box = pixel_bounds(a, b, c) & band.area;
  if (box.empty()) return;
  const Surface& surface = work.surfaces[triangle.source.batch];
  queue.change_surface(surface);
  const Shader shader(a, b, c, surface, work.labels ? static_cast<std::int32_t>(number) : -1);
  const Point corner{band.area.x, box.y};
  const Edge ab(a, b, corner);
  const Edge bc(b, c, corner);
  const Edge ca(c, a, corner);
  const int lanes = static_cast<int>(hn::Lanes(ints));
  const int first_cell = (box.y - band.area.y) * Band::column_width;
  const int last_column = (box.last().x - corner.x) / Band::column_width;
  for (int column = (box.x - corner.x) / Band::column_width; column <= last_column; ++column) {
    const int left = column * Band::column_width;
    const std::array starts{ab.at_column(left), bc.at_column(left), ca.at_column(left)};
    for (int cell = 0; cell < box.height * Band::column_width; cell += lanes) {
      const Ints cells = hn::Iota(ints, 0) + all(cell);
      const Ints x = hn::And(cells, all(Band::column_width - 1));
      const Ints y = hn::ShiftRight<2>(cells);
      const auto side = [&](const Edge& edge, int i)
                            HWY_ATTR { return all(starts[i]) + x * all(edge.across) + y * all(edge.down); };
      const Covered covered = hn::RebindMask(floats, hn::Or(hn::Or(side(ab, 0), side(bc, 1)), side(ca, 2)) > all(-1));
      if (hn::AllFalse(floats, covered)) continue;
      const std::size_t place = column * Band::column_stride + first_cell + cell;
      shader.draw(hn::ConvertTo(floats, hn::ShiftLeft<8>(x) + all((corner.x + left) * 256 + 128 - a.x)),
                  hn::ConvertTo(floats, hn::ShiftLeft<8>(y) + all(corner.y * 256 + 128 - a.y)), covered, band, place,
                  queue);
    }
  }
}

void draw_triangles(const BandWork& work, Band& band) {
  PixelQueue queue(band);
  for (const std::uint32_t number : work.order) draw_triangle(work, number, band, queue);
  queue.flush();
}

}  // namespace
}  // namespace sconce::lantern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sconce::lantern {

HWY_EXPORT(draw_triangles);
void draw_band(const BandWork& work, Band& band) { HWY_DYNAMIC_DISPATCH(draw_triangles)(work, band); }

}  // namespace sconce::lantern
#endif
