#include <cstring>

#include "core/modes/lantern/relief_light.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/modes/lantern/relief_light_simd.cpp"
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

HWY_INLINE Ints indices_at(const ReliefLight& light, Point first, Ints slopes) {
  Floats x = hn::Set(floats, light.toward.x);
  Floats y = hn::Set(floats, light.toward.y);
  Floats z = hn::Set(floats, light.toward.z);
  Floats least = hn::Set(floats, 1e30F);
  const Floats columns = hn::ConvertTo(floats, hn::Iota(ints, 0) + hn::Set(ints, first.x));
  for (const Lamp& lamp : light.lamps) {
    const Floats across = hn::Set(floats, lamp.x) - columns;
    const Floats down = hn::Set(floats, lamp.y - static_cast<float>(first.y));
    const Floats distance = across * across + down * down;
    const auto nearer = distance < least;
    least = hn::Min(least, distance);
    x = hn::IfThenElse(nearer, across, x);
    y = hn::IfThenElse(nearer, down, y);
    z = hn::IfThenElse(nearer, hn::Set(floats, lamp.z), z);
  }
  const Floats rise_x = hn::ConvertTo(floats, hn::ShiftRight<16>(hn::ShiftLeft<16>(slopes)));
  const Floats rise_y = hn::ConvertTo(floats, hn::ShiftRight<16>(slopes));
  const Floats unit = hn::Set(floats, Slope::unit);
  // The normal is (-rise_x, -rise_y, unit), and the light travels against (x, y, z).
  const Floats dot = (rise_x * x + rise_y * y - unit * z) /
                     hn::Sqrt((rise_x * rise_x + rise_y * rise_y + unit * unit) * (x * x + y * y + z * z));
  const Floats half = hn::Set(floats, 127.5F);
  const Ints index = hn::ConvertTo(ints, dot * half + half);
  return hn::Max(hn::Zero(ints), hn::Min(index, hn::Set(ints, light.renderer == Renderer::Mod ? 252 : 255)));
}

HWY_INLINE void light_vector(const ReliefLight& light, Point first, const void* colors, const void* slopes, void* out) {
  const Ints index = indices_at(light, first, hn::LoadU(ints, static_cast<const std::int32_t*>(slopes)));
  const Ints art = hn::LoadU(ints, static_cast<const std::int32_t*>(colors));
  const Ints diffuse =
      hn::GatherIndex(ints, reinterpret_cast<const std::int32_t*>(light.shading.diffuse.data()), index);
  const Ints specular =
      hn::GatherIndex(ints, reinterpret_cast<const std::int32_t*>(light.shading.specular.data()), index);
  const Ints full = hn::Set(ints, 255);
  Ints lit = hn::ShiftLeft<24>(hn::ShiftRight<24>(art));
  for (int shift = 0; shift < 24; shift += 8) {
    const auto channel = [&](Ints color) HWY_ATTR { return hn::And(hn::ShiftRightSame(color, shift), full); };
    // This divides by 255, to nearest.
    const Ints product = channel(art) * channel(diffuse) + hn::Set(ints, 128);
    const Ints sum = hn::ShiftRight<8>(product + hn::ShiftRight<8>(product)) + channel(specular);
    lit = hn::Or(lit, hn::ShiftLeftSame(hn::Min(sum, full), shift));
  }
  hn::StoreU(hn::IfThenZeroElse(hn::ShiftRight<24>(art) == hn::Zero(ints), lit), ints, static_cast<std::int32_t*>(out));
}

void light_row(const ReliefLight& light, Point first, int count, const Rgba* colors, const Slope* slopes, Rgba* out) {
  const int lanes = static_cast<int>(hn::Lanes(ints));
  int x = 0;
  for (; x + lanes <= count; x += lanes) light_vector(light, first + Point{x, 0}, colors + x, slopes + x, out + x);
  if (x >= count) return;
  std::array<std::array<std::int32_t, most_lanes>, 3> rest{};
  const std::size_t bytes = (count - x) * sizeof(Rgba);
  std::memcpy(rest[0].data(), colors + x, bytes);
  std::memcpy(rest[1].data(), slopes + x, bytes);
  light_vector(light, first + Point{x, 0}, rest[0].data(), rest[1].data(), rest[2].data());
  std::memcpy(static_cast<void*>(out + x), rest[2].data(), bytes);
}

}  // namespace
}  // namespace sconce::lantern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sconce::lantern {

HWY_EXPORT(light_row);

void light_relief(const ReliefLight& light, const heights::Relief& relief, Point origin, Rect area, Image& out,
                  Point out_origin) {
  for (Point p = area.origin(); p.y < area.bottom(); ++p.y) {
    HWY_DYNAMIC_DISPATCH(light_row)(light, p, area.width, &relief.colors[p - origin], &relief.slopes[p - origin],
                                    &out[p - out_origin]);
  }
}

}  // namespace sconce::lantern
#endif
