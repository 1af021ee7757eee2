#include "core/modes/pce/patterns.hpp"

#include "core/modes/bytes.hpp"

namespace sconce::pce {
namespace {

/// One bit of each index, with the leftmost pixel highest.
int plane_of(std::string_view row, int plane) {
  int bits = 0;
  for (const char index : row) bits = bits << 1 | (index >> plane & 1);
  return bits;
}

}  // namespace

std::string character_bytes(std::span<const std::string> patterns) {
  LittleBytes bytes;
  for (const std::string_view pattern : patterns) {
    for (const int plane : {0, 2}) {
      for (int y = 0; y < character_size.height; ++y) {
        const std::string_view row = pattern.substr(y * character_size.width, character_size.width);
        bytes.byte(plane_of(row, plane)).byte(plane_of(row, plane + 1));
      }
    }
  }
  return bytes.text();
}

std::string sprite_cell_bytes(const MaskedFrame& frame, int layer, Point cell) {
  const Bitmap<std::uint8_t> pixels = frame.pixels.cropped(Rect::cell(cell, sprite_cell));
  std::string indices(pixels.values().size(), 0);
  std::ranges::transform(pixels.values(), indices.begin(), [layer](int pixel) {
    return static_cast<char>(MaskedFrame::layer_of(pixel) == layer ? MaskedFrame::index_of(pixel) : 0);
  });
  LittleBytes bytes;
  for (int plane = 0; plane < 4; ++plane) {
    for (int y = 0; y < sprite_cell.height; ++y)
      bytes.word(plane_of(std::string_view(indices).substr(y * sprite_cell.width, sprite_cell.width), plane));
  }
  return bytes.text();
}

std::string bat_bytes(const Bitmap<int>& characters, const ScreenLight& light) {
  LittleBytes bytes;
  for (const Point cell : Points(characters.size())) {
    const int palette = light.tile_at(light.bounds.origin() + cell * character_size).palette;
    bytes.word(palette << 12 | (first_character + characters[cell]));
  }
  return bytes.text();
}

std::string palette_bytes(std::span<const Colors> palettes) {
  LittleBytes bytes;
  for (const Colors& palette : palettes) {
    for (const Color9 color : palette) bytes.word(color_word(color));
  }
  return bytes.text();
}

}  // namespace sconce::pce
