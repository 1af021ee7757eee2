#pragma once

#include <functional>
#include <string>

#include "core/color/picture.hpp"
#include "core/modes/bump/draw.hpp"
#include "core/modes/lightmap/draw.hpp"

/// One scene, drawn by Sconce's kernels and by other libraries.
namespace sconce::peers {

using namespace kernels;

enum class Method { Truecolor, Truecolor16, Colored, Indexed, Packed, Additive, Flat, Gouraud, Bump, BumpIndexed };

/// Art in every form that some library wants. Index 0 is clear, and so is packed normal 0.
struct Art {
  Bitmap<Byte> indices;
  Image colors;
  Bitmap<Byte> normals;
};

struct Lamp {
  /// Into `levels`.
  int shape = 0;
  Point at;
  Rgba color;
};

/// A tiled background, 64 sprites of one tile each and 16 lights. All grow with the frame, so each covers the same
/// share.
struct World {
  World(Size size, Method method);

  /// The coloured picture of a lamp, for libraries that add whole pixels. Its alpha is 255.
  const Image& picture_of(const Lamp& lamp) const { return pictures[(&lamp - lamps.data()) % pictures.size()]; }
  Rect bounds_of(const Lamp& lamp) const { return Rect::at(lamp.at, levels[lamp.shape].size()); }
  lightmap::Lighting lighting() const { return {stamps, ambient}; }
  /// The light at each corner of each tile, or at each centre. Every library is given these by the same code.
  Image tile_lights(Rect cells) const;
  Image sprite_lights(Point at) const;
  Image expand(Bytes indices) const;

  Size size;
  Method method;
  Size tile;
  int ambient;
  Palette palette;
  Art background;
  Art sprite;
  std::vector<Point> sprites;
  std::vector<Bitmap<Byte>> levels;
  std::vector<Image> pictures;
  std::vector<Lamp> lamps;
  std::vector<PlacedStamp> stamps;
  std::vector<bump::Source> sources;
  bump::Tables tables{bump::plastic, bump::Encoding::Polar, 80};
  /// By light level, or by 6.2 light for the bump methods, and then by index.
  PairTable shades{};
};

struct Contender {
  std::string name;
  /// Draws these whole rows of the frame. They start at the top of a row of tiles.
  std::function<void(Rect)> draw;
  std::function<Image()> picture;
  /// The most that its channels may differ from Sconce's, on average and at worst.
  double mean_tolerance = 0;
  int tolerance = 0;
};

/// Each gives the ways in which that library can draw the world's method. The world must outlive them.
std::vector<Contender> allegro_contenders(const World& world);
std::vector<Contender> pixman_contenders(const World& world);
std::vector<Contender> sdl_contenders(const World& world);

Image expand(BitmapView<const std::uint16_t> words);

}  // namespace sconce::peers
