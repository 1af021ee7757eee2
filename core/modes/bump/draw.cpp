#include "core/modes/bump/draw.hpp"

namespace sconce::bump {
namespace {

struct CellBuffers {
  Scratch tables;
  Scratch map;
  std::vector<Source> near;
};

/// Calls `draw(object, art, normals, cells, out, scratch)` for each row of each object's cells, strip by strip.
template <class Pixel, class Draw>
void draw_cells(std::span<const Object<Pixel>> objects, std::span<const Source> sources, BitmapView<Pixel> out,
                const Viewing& viewing, Draw draw) {
  // Sprites are drawn while the backdrop under them is still in the cache.
  constexpr int strip_pixels = 128 << 10;
  draw_in_strips<CellBuffers>(viewing, strip_pixels, out, [&](Window<Pixel> strip, CellBuffers& buffers) {
    for (const Object<Pixel>& object : objects) {
      const Rect area = object.sprite.bounds() & strip.bounds();
      if (area.empty()) continue;
      const Size cell = object.sprite.cell();
      const Rect all = cells_over(object.sprite, area);
      for (Rect cells{all.x, all.y, all.width, cell.height}; cells.y < all.bottom(); cells.y += cell.height) {
        const Rect part = cells & area;
        const int count = cells.width / cell.width;
        ByteTable* tables = buffers.tables.template take<ByteTable>({count, 1}).first;
        const Point first = Rect::at(cells.origin(), cell).centre();
        sources_reaching(sources, {first.x, first.y, cells.width - cell.width + 1, 1}, buffers.near);
        for (int i = 0; i < count; ++i)
          tables[i] = light_of_cell(*object.tables, buffers.near, first + Point{i * cell.width, 0}, *viewing.kernels);
        draw(object, art_within(object.sprite, part), Window<const Byte>{object.normals, object.sprite.at}[part],
             CellLights{tables, cell.width, part.x - cells.x}, strip[part], buffers.map);
      }
    }
  });
}

}  // namespace

void sources_reaching(std::span<const Source> sources, Rect area, std::vector<Source>& out) {
  out.clear();
  std::ranges::copy_if(sources, std::back_inserter(out), [&](const Source& source) {
    return source.reach.bounds().empty() || !(source.reach.bounds() & area).empty();
  });
}

ByteTable light_of_cell(const Tables& tables, std::span<const Source> sources, Point centre, const Kernels& with) {
  ByteTable sum = tables.unlit;
  for (const Source& source : sources) {
    if (const int gain = source.gain_at(centre); gain > 0) {
      const PackedLight light = tables.pack_light(source.direction_from(centre), gain);
      with.add_contribution({&tables.light[light.direction], light.gain}, sum);
    }
  }
  return sum;
}

void draw(std::span<const Object<Rgba>> objects, std::span<const Source> sources, PixelsOut out,
          const Viewing& viewing) {
  draw_cells(objects, sources, out, viewing,
             [&](const Object<Rgba>& object, Pixels art, Bytes normals, CellLights cells, PixelsOut to, Scratch&) {
               viewing.kernels->bump(art, normals, cells, object.tables->highlight, object.sprite.write(), to);
             });
}

void draw_indexed(std::span<const Object<Byte>> objects, std::span<const Source> sources, int clear, BytesOut out,
                  const Viewing& viewing) {
  draw_cells(
      objects, sources, out, viewing,
      [&](const Object<Byte>& object, Bytes art, Bytes normals, CellLights cells, BytesOut to, Scratch& scratch) {
        const BytesOut map = scratch.take<Byte>(to.size);
        viewing.kernels->light_normals(normals, cells, map);
        viewing.kernels->shade_indexed(art, map, *object.tints, object.sprite.backdrop ? no_clear_index : clear, to);
      });
}

}  // namespace sconce::bump
