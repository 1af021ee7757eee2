#include "core/modes/lightmap/draw.hpp"

#include <stdexcept>
#include <utility>

namespace sconce::lightmap {
namespace {

struct Buffers {
  Scratch light;
  Scratch samples;
  Scratch unreduced;
};

/// Calls `use(light's stamp, area)` for the part of each light that is within `bounds`.
template <class Use>
void for_each_light(const Lighting& lighting, Rect bounds, Use use) {
  for (const PlacedStamp& light : lighting.lights) {
    if (const Rect area = light.bounds() & bounds; !area.empty())
      use(light.stamp.part(area.moved(Point{} - light.at)), area);
  }
}

template <class Pixel, class Use>
void for_each_sprite(std::span<const Sprite<Pixel>> sprites, Rect bounds, Use use) {
  for (const Sprite<Pixel>& sprite : sprites) {
    if (sprite.at.y >= bounds.bottom() || sprite.bounds().bottom() <= bounds.y) continue;
    if (const Rect area = sprite.bounds() & bounds; !area.empty()) use(sprite, area);
  }
}

Window<Byte> grey_map(const Kernels& with, const Lighting& lighting, int ambient, Rect bounds, Scratch& scratch) {
  const Window<Byte> map{scratch.take<Byte>(bounds.size()), bounds.origin()};
  map.view.fill(static_cast<Byte>(ambient));
  for_each_light(lighting, bounds, [&](const Stamp& stamp, Rect area) { with.add_light(stamp, map[area]); });
  return map;
}

/// Draws strips of one frame in true colour.
class Painter {
 public:
  Painter(Technique technique, std::span<const Sprite<Rgba>> sprites, const Lighting& lighting, const Kernels& with)
      : technique_(technique), sprites_(sprites), lighting_(lighting), with_(with) {
    if (technique == Technique::Indexed) throw std::invalid_argument("indexed art is drawn by draw_indexed");
    if (technique == Technique::Packed) resolve_ = resolve_table(lighting.ambient);
  }

  /// A map of colours is four times the size of a grey one, and tiles lit as one need no map.
  int strip_pixels() const {
    if (technique_ == Technique::Colored || technique_ == Technique::Packed) return 16 << 10;
    return technique_ == Technique::Flat || technique_ == Technique::Gouraud ? 128 << 10 : 32 << 10;
  }

  void draw(Window<Rgba> out, Buffers& buffers) const {
    if (technique_ == Technique::Colored) return draw_colored(out, buffers);
    if (technique_ == Technique::Packed) return draw_packed(out, buffers);
    if (technique_ == Technique::Flat || technique_ == Technique::Gouraud) return draw_by_cells(out, buffers);
    const bool additive = technique_ == Technique::Additive;
    const auto map = grey_map(with_, lighting_, additive ? 0 : lighting_.ambient, out.bounds(), buffers.light);
    for_each_lit(out, [&](const Sprite<Rgba>& sprite, Rect area) {
      (additive ? with_.brighten : with_.shade)(art_within(sprite, area), map[area], sprite.write(), out[area]);
    });
  }

 private:
  /// Draws the sprites that take no light, and passes on the others.
  template <class Use>
  void for_each_lit(Window<Rgba> out, Use use) const {
    for_each_sprite(sprites_, out.bounds(), [&](const Sprite<Rgba>& sprite, Rect area) {
      if (!sprite.backdrop || !lighting_.actors_only) return use(sprite, area);
      with_.draw_unlit(art_within(sprite, area), Write::Replace, out[area]);
    });
  }

  /// Memory for a strip, with every pixel `color`.
  Window<Rgba> filled(Rect bounds, Rgba color, Buffers& buffers) const {
    const Window<Rgba> strip{buffers.light.take<Rgba>(bounds.size()), bounds.origin()};
    with_.fill(color, strip.view);
    return strip;
  }

  void draw_colored(Window<Rgba> out, Buffers& buffers) const {
    const Window<Rgba> map = filled(out.bounds(), grey(lighting_.ambient), buffers);
    for_each_light(lighting_, out.bounds(),
                   [&](const Stamp& stamp, Rect area) { with_.add_colored_light(stamp, map[area]); });
    for_each_lit(out, [&](const Sprite<Rgba>& sprite, Rect area) {
      with_.shade_colored(art_within(sprite, area), map[area], sprite.write(), out[area]);
    });
  }

  void draw_packed(Window<Rgba> out, Buffers& buffers) const {
    const Window<Rgba> frame = lighting_.actors_only ? filled(out.bounds(), {}, buffers)
                                                     : Window<Rgba>{buffers.light.take<Rgba>(out.view.size), out.at};
    for_each_lit(out, [&](const Sprite<Rgba>& sprite, Rect area) {
      if (sprite.backdrop) return with_.pack(art_within(sprite, area), frame[area]);
      with_.draw_packed(art_within(sprite, area), Blend::Cutout, frame[area]);
    });
    for_each_light(lighting_, out.bounds(),
                   [&](const Stamp& stamp, Rect area) { with_.add_packed_light(stamp, frame[area]); });
    with_.resolve(frame.view, resolve_, lighting_.actors_only ? Write::Over : Write::Replace, out.view);
  }

  void draw_by_cells(Window<Rgba> out, Buffers& buffers) const {
    for_each_lit(out, [&](const Sprite<Rgba>& sprite, Rect area) {
      const Size cell = sprite.cell();
      const Rect cells = cells_over(sprite, area);
      const Size count{cells.width / cell.width, cells.height / cell.height};
      const bool flat = technique_ == Technique::Flat;
      const PixelsOut samples = buffers.samples.take<Rgba>(flat ? count : Size{count.width + 1, count.height + 1});
      sample_light(lighting_, flat ? Rect::at(cells.origin(), cell).centre() : cells.origin(), cell, samples);
      // The bottom edge of one row of cells is the top edge of the next.
      const PixelsOut edges = buffers.light.take<Rgba>({area.width, 2});
      const auto edge = [&](int row) {
        with_.ramp(samples.row(row), flat, cell.width, area.x - cells.x, std::span(edges.row(row % 2), area.width));
        return edges.row(row % 2);
      };
      const Rgba* bottom = flat ? nullptr : edge(0);
      for (int row = 0, y = cells.y; row < count.height; ++row, y += cell.height) {
        const Rect part = Rect{area.x, y, area.width, cell.height} & area;
        if (flat) {
          with_.shade_colored(art_within(sprite, part), {edge(row), part.size(), 0}, sprite.write(), out[part]);
        } else {
          const Rgba* top = std::exchange(bottom, edge(row + 1));
          with_.shade_between(art_within(sprite, part), {top, bottom, cell.height, part.y - y}, sprite.write(),
                              out[part]);
        }
      }
    });
  }

  Technique technique_;
  std::span<const Sprite<Rgba>> sprites_;
  const Lighting& lighting_;
  const Kernels& with_;
  ByteTable resolve_{};
};

}  // namespace

void draw(Technique technique, std::span<const Sprite<Rgba>> sprites, const Lighting& lighting, PixelsOut out,
          const Viewing& viewing) {
  const Painter painter(technique, sprites, lighting, *viewing.kernels);
  draw_in_strips<Buffers>(viewing, painter.strip_pixels(), out,
                          [&](Window<Rgba> strip, Buffers& buffers) { painter.draw(strip, buffers); });
}

void draw(Technique technique, std::span<const Sprite<Rgba>> sprites, const Lighting& lighting, Depth depth,
          BitmapView<std::uint16_t> out, const Viewing& viewing) {
  const Painter painter(technique, sprites, lighting, *viewing.kernels);
  draw_in_strips<Buffers>(viewing, std::min(painter.strip_pixels(), 32 << 10), out,
                          [&](Window<std::uint16_t> strip, Buffers& buffers) {
                            const Window<Rgba> full{buffers.unreduced.take<Rgba>(strip.view.size), strip.at};
                            painter.draw(full, buffers);
                            viewing.kernels->reduce(full.view, depth, strip.view);
                          });
}

void draw_indexed(std::span<const Sprite<Byte>> sprites, const Lighting& lighting, const PairTable& table, int clear,
                  BytesOut out, const Viewing& viewing) {
  const Kernels& with = *viewing.kernels;
  draw_in_strips<Scratch>(viewing, 32 << 10, out, [&](Window<Byte> strip, Scratch& scratch) {
    const Window<Byte> map = grey_map(with, lighting, lighting.ambient, strip.bounds(), scratch);
    for_each_sprite(sprites, strip.bounds(), [&](const Sprite<Byte>& sprite, Rect area) {
      const Bytes art = art_within(sprite, area);
      if (!sprite.backdrop || !lighting.actors_only)
        return with.shade_indexed(art, map[area], table, sprite.backdrop ? no_clear_index : clear, strip[area]);
      for (int y = 0; y < area.height; ++y) std::copy_n(art.row(y), area.width, strip[area].row(y));
    });
  });
}

void sample_light(const Lighting& lighting, Point first, Size step, PixelsOut out) {
  out.fill(grey(lighting.ambient));
  const Point last = first + out.bounds().last() * step;
  for (const PlacedStamp& light : lighting.lights) {
    const Rect bounds = light.bounds();
    if (last.y < bounds.y || first.y >= bounds.bottom() || last.x < bounds.x || first.x >= bounds.right()) continue;
    const auto skipped = [](int gap, int size) { return gap <= 0 ? 0 : gap <= size ? 1 : ceil_div(gap, size); };
    const Point start{skipped(bounds.x - first.x, step.width), skipped(bounds.y - first.y, step.height)};
    const Point end = Point{std::min(last.x + 1, bounds.right()), std::min(last.y + 1, bounds.bottom())} - light.at;
    const Point corner = first + start * step - light.at;
    const Stamp stamp = light.stamp;
    for (int row = start.y, y = corner.y; y < end.y; ++row, y += step.height) {
      Rgba* sample = out.row(row) + start.x;
      for (int x = corner.x; x < end.x; ++sample, x += step.width)
        *sample = added(*sample, dimmed(stamp.color_at({x, y}), stamp.tint));
    }
  }
}

Image packed_object(Pixels art, const PlacedStamp& light) {
  const Rect bounds = art.bounds() | light.bounds();
  Image object(bounds.size());
  const Window<Rgba> window{object, bounds.origin()};
  for (const Point p : Points(art.size)) {
    if (art[p].visible()) object[p - bounds.origin()] = packed_color({art[p].r, art[p].g, art[p].b, 255});
  }
  if (!light.bounds().empty()) fastest().add_packed_light(light.stamp, window[light.bounds()]);
  return object;
}

ByteTable resolve_table(int ambient) {
  ByteTable table;
  for (int byte = 0; byte < 256; ++byte)
    table[byte] = static_cast<Byte>(scaled(widened(byte & packed_color_bits, 5), packed_level(byte >> 5, ambient)));
  return table;
}

}  // namespace sconce::lightmap
