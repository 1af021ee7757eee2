#include "core/base/kernels/kernels.hpp"

namespace sconce::kernels {
namespace {

template <class Lit>
void put_each(Write write, PixelsOut out, Lit lit) {
  for (const Point p : Points(out.size)) out[p] = write == Write::Over ? over(lit(p), out[p]) : lit(p);
}

int light_at(const CellLights& cells, Bytes normals, Point p) {
  return cells.tables[(p.x + cells.skipped) / cells.width][normals[p]];
}

constexpr Kernels definitions{
    .name = "plain",
    .add_light =
        [](const Stamp& stamp, BytesOut map) {
          for (const Point p : Points(map.size))
            map[p] = capped(map[p] + dimmed(stamp.levels[p], level_of(stamp.tint)));
        },
    .add_colored_light =
        [](const Stamp& stamp, PixelsOut map) {
          for (const Point p : Points(map.size)) map[p] = added(map[p], dimmed(stamp.color_at(p), stamp.tint));
        },
    .add_packed_light =
        [](const Stamp& stamp, PixelsOut frame) {
          for (const Point p : Points(frame.size)) {
            Rgba light = packed_light(stamp.color_at(p), stamp.tint);
            light.a = 0;
            frame[p] = packed_onto(light, Blend::Cutout, frame[p]);
          }
        },
    .fill = [](Rgba color, PixelsOut out) { out.fill(color); },
    .draw_unlit = [](Pixels art, Write write, PixelsOut out) { put_each(write, out, [&](Point p) { return art[p]; }); },
    .shade = [](Pixels art, Bytes map, Write write,
                PixelsOut out) { put_each(write, out, [&](Point p) { return shaded(art[p], grey(map[p])); }); },
    .shade_colored = [](Pixels art, Pixels map, Write write,
                        PixelsOut out) { put_each(write, out, [&](Point p) { return shaded(art[p], map[p]); }); },
    .brighten = [](Pixels art, Bytes map, Write write,
                   PixelsOut out) { put_each(write, out, [&](Point p) { return brightened(art[p], map[p]); }); },
    .shade_indexed =
        [](Bytes art, Bytes map, const PairTable& table, int clear, BytesOut out) {
          for (const Point p : Points(out.size)) {
            if (art[p] != clear) out[p] = table[map[p]][art[p]];
          }
        },
    .ramp =
        [](const Rgba* stops, bool stepped, int width, int skipped, std::span<Rgba> out) {
          for (int x = 0; x < std::ssize(out); ++x) {
            const Rgba* own = stops + (x + skipped) / width;
            out[x] = stepped ? *own : between(own[0], own[1], fraction_at((x + skipped) % width, width));
          }
        },
    .shade_between =
        [](Pixels art, const Edges& edges, Write write, PixelsOut out) {
          put_each(write, out, [&](Point p) {
            return shaded(art[p],
                          between(edges.top[p.x], edges.bottom[p.x], fraction_at(p.y + edges.skipped, edges.height)));
          });
        },
    .pack = [](Pixels art,
               PixelsOut frame) { put_each(Write::Replace, frame, [&](Point p) { return packed_color(art[p]); }); },
    .draw_packed =
        [](Pixels object, Blend blend, PixelsOut frame) {
          for (const Point p : Points(frame.size)) frame[p] = packed_onto(object[p], blend, frame[p]);
        },
    .resolve =
        [](Pixels frame, const ByteTable& table, Write write, PixelsOut out) {
          put_each(write, out,
                   [&](Point p) { return by_channel(frame[p], {}, [&](int byte, int) { return table[byte]; }); });
        },
    .add_contribution =
        [](Contribution light, ByteTable& sum) {
          const auto share = [&](int value) { return (value * light.gain + 128) >> 8; };
          for (std::size_t normal = 0; normal < sum.size(); ++normal) {
            const int own = (*light.table)[normal];
            sum[normal] = light_byte(diffuse_of(sum[normal]) + share(diffuse_of(own)),
                                     specular_of(sum[normal]) + share(specular_of(own)));
          }
        },
    .bump =
        [](Pixels art, Bytes normals, const CellLights& cells, Highlight highlight, Write write, PixelsOut out) {
          put_each(write, out, [&](Point p) { return tinted(art[p], light_at(cells, normals, p), highlight); });
        },
    .light_normals =
        [](Bytes normals, const CellLights& cells, BytesOut map) {
          for (const Point p : Points(map.size)) map[p] = light_at(cells, normals, p);
        },
    .reduce =
        [](Pixels frame, Depth depth, BitmapView<std::uint16_t> out) {
          for (const Point p : Points(out.size)) out[p] = reduced(frame[p], depth);
        }};

}  // namespace

const Kernels& plain() { return definitions; }

}  // namespace sconce::kernels
