#include "tests/bench/peer_scene.hpp"

#include <bit>
#include <random>

#include "tests/support/workshop.hpp"

namespace sconce::peers {
namespace {

using test::drawn;

constexpr int hues = 8;
constexpr int ramp_length = 32;
constexpr int full_shade = 23;

/// Ramps from nearly black through each hue to white, as a game that lights in 256 colours would choose.
Palette ramps() {
  constexpr std::array<Rgba, hues> bases{{{200, 200, 200},
                                          {220, 90, 70},
                                          {90, 200, 90},
                                          {90, 120, 230},
                                          {220, 200, 90},
                                          {190, 110, 210},
                                          {90, 200, 210},
                                          {190, 140, 90}}};
  Palette palette;
  for (const Rgba base : bases) {
    for (int shade = 0; shade < ramp_length; ++shade) {
      palette.push_back(by_channel(grey(0), base, [&](int, int full) {
        return shade <= full_shade ? full * shade / full_shade : full + (255 - full) * (shade - full_shade) / 8;
      }));
    }
  }
  palette[0] = {};
  return palette;
}

Byte nearest_in_ramp(const Palette& palette, int index, Rgba wanted) {
  const auto error = [&](Rgba c) {
    return std::abs(c.r - wanted.r) + std::abs(c.g - wanted.g) + std::abs(c.b - wanted.b);
  };
  const auto ramp = std::span(palette).subspan(index - index % ramp_length + 1, ramp_length - 1);
  return static_cast<Byte>(&*std::ranges::min_element(ramp, {}, error) - palette.data());
}

/// Rough art whose every pixel has its own shade and normal, so that nobody gains from flat areas.
Art rough_art(Size size, const Palette& palette, bool round) {
  std::minstd_rand random(size.width);
  Art art{Bitmap<Byte>(size), Image(size), Bitmap<Byte>(size)};
  for (const Point p : Points(size)) {
    const Point from_centre = p + p + Point{1 - size.width, 1 - size.height};
    if (round && from_centre.x * from_centre.x + from_centre.y * from_centre.y > size.width * size.width) continue;
    art.indices[p] = static_cast<Byte>((p.x / 8 + p.y / 8) % hues * ramp_length + full_shade - random() % 10);
    art.colors[p] = palette[art.indices[p]];
    art.normals[p] = static_cast<Byte>(1 + random() % 255);
  }
  return art;
}

Bitmap<Byte> light_shape(int radius, bool cone) {
  return drawn<Byte>({2 * radius, 2 * radius}, [=](Point p) {
    const double x = p.x - radius + 0.5;
    const double y = p.y - radius + 0.5;
    const double beam = cone ? std::clamp((x - std::abs(y)) * 8 / radius, 0.0, 1.0) : 1;
    return static_cast<Byte>(200 * beam * std::max(0.0, 1 - std::sqrt(x * x + y * y) / radius));
  });
}

int tile_side(Size frame) { return static_cast<int>(std::bit_floor(static_cast<unsigned>(frame.height / 14))); }

}  // namespace

World::World(Size size, Method method)
    : size(size),
      method(method),
      tile{tile_side(size), tile_side(size)},
      ambient(method == Method::Additive ? 0 : 80),
      palette(ramps()),
      background(rough_art(size, palette, false)),
      sprite(rough_art(tile, palette, true)) {
  std::minstd_rand random(5);
  const auto anywhere = [&](Size own) {
    return Point{static_cast<int>(random() % size.width), static_cast<int>(random() % size.height)} -
           Rect::of(own).centre();
  };
  for (int i = 0; i < 64; ++i) sprites.push_back(anywhere(tile));
  levels = {light_shape(size.height / 5, false), light_shape(size.height / 5, true)};
  const bool colored = method == Method::Colored || method == Method::Packed;
  constexpr std::array<Rgba, 4> colors{
      {{255, 180, 90, 255}, {120, 170, 255, 255}, {255, 90, 70, 255}, {255, 250, 220, 255}}};
  for (int i = 0; i < 16; ++i) {
    const Lamp& lamp =
        lamps.emplace_back(Lamp{i % 4 == 3 ? 1 : 0, anywhere(levels[0].size()), colored ? colors[i % 4] : grey(255)});
    const Bitmap<Byte>& shape = levels[lamp.shape];
    if (i < 4)
      pictures.push_back(drawn<Rgba>(shape.size(), [&](Point p) { return dimmed(grey(shape[p]), lamp.color); }));
    stamps.push_back({{shape, lamp.color}, lamp.at});
    sources.push_back({.position = bounds_of(lamp).centre(), .height = size.height / 8, .reach = stamps.back()});
  }
  const bool bumpy = method == Method::Bump || method == Method::BumpIndexed;
  for (const Point p : Points(Rect{1, 0, 255, 256})) {
    const Rgba lit = bumpy ? tinted(palette[p.x], p.y, tables.highlight) : shaded(palette[p.x], grey(p.y));
    shades[p.y][p.x] = nearest_in_ramp(palette, p.x, lit);
  }
}

namespace {

Image lights_of_grid(const World& world, Point origin, Size count) {
  const bool corners = world.method == Method::Gouraud;
  Image lights(corners ? Size{count.width + 1, count.height + 1} : count);
  if (!corners) origin = Rect::at(origin, world.tile).centre();
  lightmap::sample_light(world.lighting(), origin, world.tile, lights);
  return lights;
}

}  // namespace

Image World::tile_lights(Rect cells) const { return lights_of_grid(*this, cells.origin() * tile, cells.size()); }
Image World::sprite_lights(Point at) const { return lights_of_grid(*this, at, {1, 1}); }

Image World::expand(Bytes indices) const {
  return drawn<Rgba>(size, [&](Point p) { return palette[indices[p]]; });
}

Image expand(BitmapView<const std::uint16_t> words) {
  return drawn<Rgba>(words.size, [&](Point p) { return expanded(words[p], Depth::Bits16); });
}

}  // namespace sconce::peers
