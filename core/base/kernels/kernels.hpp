#pragma once

#include <span>

#include "core/base/bitmap_view.hpp"
#include "core/base/kernels/pixel_math.hpp"

namespace sconce::kernels {

using Pixels = BitmapView<const Rgba>;
using Bytes = BitmapView<const Byte>;
using PixelsOut = BitmapView<Rgba>;
using BytesOut = BitmapView<Byte>;

/// Whether a result replaces what is there, or is laid over it by its alpha.
enum class Write { Replace, Over };
/// For the index that is not drawn, where all are.
constexpr int no_clear_index = -1;

/// The picture of a light.
struct Stamp {
  Bytes levels;
  Rgba tint = grey(255);
  /// Where set, it is as large as `levels` and takes its place wherever light has colour.
  Pixels colors;

  Stamp part(Rect area) const {
    return {levels.part(area), tint, colors.first != nullptr ? colors.part(area) : colors};
  }
  Rgba color_at(Point p) const { return colors.first != nullptr ? colors[p] : grey(levels[p]); }
};

/// The light along the top and the bottom of a row of cells, a colour for each column of the art.
struct Edges {
  const Rgba* top = nullptr;
  const Rgba* bottom = nullptr;
  /// The cells' height, and how many of their rows are above the art.
  int height = 1;
  int skipped = 0;
};

/// A table from packed normal to 6.2 light for each of a row of cells.
struct CellLights {
  const ByteTable* tables = nullptr;
  /// The cells' width, and how many columns of the first are left of the art.
  int width = 1;
  int skipped = 0;
};

/// One light's table from packed normal to 6.2 light, and its strength in 256ths, from 0 to 1,023.
struct Contribution {
  const ByteTable* table = nullptr;
  int gain = 256;
};

/// The inner loops of software lighting, built for one instruction set. The views given to one call are all of one
/// size. They need no alignment or padding, and the output may be the same memory as the art.
struct Kernels {
  const char* name;

  /// These add a light to a map, stopping at full.
  void (*add_light)(const Stamp& stamp, BytesOut map);
  void (*add_colored_light)(const Stamp& stamp, PixelsOut map);
  void (*add_packed_light)(const Stamp& stamp, PixelsOut frame);

  void (*fill)(Rgba color, PixelsOut out);
  void (*draw_unlit)(Pixels art, Write write, PixelsOut out);
  /// `shaded`, `shaded` and `brightened`.
  void (*shade)(Pixels art, Bytes map, Write write, PixelsOut out);
  void (*shade_colored)(Pixels art, Pixels map, Write write, PixelsOut out);
  void (*brighten)(Pixels art, Bytes map, Write write, PixelsOut out);
  /// `table[level][index]`, except where the index is `clear`.
  void (*shade_indexed)(Bytes art, Bytes map, const PairTable& table, int clear, BytesOut out);

  /// Fills `out` with cells `width` wide, less the first `skipped` pixels. Each cell runs from its own stop to the
  /// next, or where `stepped`, stays at its own.
  void (*ramp)(const Rgba* stops, bool stepped, int width, int skipped, std::span<Rgba> out);
  void (*shade_between)(Pixels art, const Edges& edges, Write write, PixelsOut out);

  /// `packed_color`, `packed_onto`, and `table[byte]` for red, green and blue.
  void (*pack)(Pixels art, PixelsOut frame);
  void (*draw_packed)(Pixels object, Blend blend, PixelsOut frame);
  void (*resolve)(Pixels frame, const ByteTable& table, Write write, PixelsOut out);

  /// Adds a light's diffuse and specular to those in `sum`, each rounded and stopping at full.
  void (*add_contribution)(Contribution light, ByteTable& sum);
  /// Both look-ups in one pass: normal to light, then `tinted`.
  void (*bump)(Pixels art, Bytes normals, const CellLights& cells, Highlight highlight, Write write, PixelsOut out);
  /// The first alone, which gives `shade_indexed` its map.
  void (*light_normals)(Bytes normals, const CellLights& cells, BytesOut map);

  void (*reduce)(Pixels frame, Depth depth, BitmapView<std::uint16_t> out);
};

/// A pixel at a time, straight from the definitions.
const Kernels& plain();
/// All that this processor can run, from the fastest to the plain ones.
std::span<const Kernels* const> supported();
inline const Kernels& fastest() { return *supported().front(); }

}  // namespace sconce::kernels
