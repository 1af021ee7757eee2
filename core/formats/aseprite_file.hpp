#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/shared.hpp"
#include "core/color/picture.hpp"
#include "core/formats/aseprite_blend.hpp"
#include "core/formats/byte_reader.hpp"

/// An Aseprite file's chunks as plain values, with every number that refers to another thing checked.
namespace sconce::aseprite {

struct Layer {
  std::string name;
  /// A reference layer is never visible.
  bool visible = true;
  bool is_background = false;
  bool is_group = false;
  /// -1 at the top level. A group comes before its members.
  int parent = -1;
  Blend blend = Blend::Normal;
  int opacity = 255;
  /// Set for a tilemap layer.
  std::optional<std::uint32_t> tileset;
};

/// Pixels in the file's depth, or the 32-bit cells of a tilemap.
struct Block {
  Size size;
  /// Where it is in the file, and how long it is once decompressed.
  ByteReader source{{}};
  std::size_t length = 0;
  bool is_packed = false;
  /// Empty until `unpack`.
  std::string bytes;
  /// Which bits of a cell hold its tile's number, and flip it across, down and diagonally.
  std::array<std::uint32_t, 4> masks{};
};

struct Cel {
  int layer = 0;
  Point position;
  int opacity = 255;
  int z_index = 0;
  /// Linked cels have the same one.
  std::size_t block = 0;
};

struct Frame {
  int milliseconds = 0;
  /// The first 256 entries, which are all that a pixel can name.
  Shared<Palette> palette;
  /// By layer.
  std::map<int, Cel> cels;
};

struct Tileset {
  Size tile;
  /// 0 where the tiles are in another file.
  std::uint32_t count = 0;
  bool zero_is_empty = true;
  /// The tiles, one below another.
  std::size_t block = 0;
};

struct File {
  Size size;
  /// 1 for indexed, 2 for grey and 4 for RGBA.
  int pixel_bytes = 0;
  std::uint8_t clear_index = 0;
  /// Each group is merged by itself first, and then blended by its own mode and opacity.
  bool merges_groups = false;
  /// From the bottom up.
  std::vector<Layer> layers;
  std::vector<Frame> frames;
  std::vector<Block> blocks;
  std::map<std::uint32_t, Tileset> tilesets;
  std::vector<SpriteLayout::Tag> tags;
  std::vector<std::string> undrawn;
};

/// Eight, or as many as fit in a picture.
int sheet_columns(Size frame);
/// Of the picture that holds this many frames. Refuses one that is past the limits.
Size sheet_size(Size frame, int frames);

/// `bytes` must last until `unpack`, which is apart so that the limits can be checked first.
File parse(std::string_view bytes);
void unpack(File& file);

}  // namespace sconce::aseprite
