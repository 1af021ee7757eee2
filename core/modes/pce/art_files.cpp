#include "core/modes/pce/art_files.hpp"

#include "core/formats/png.hpp"
#include "core/modes/pce/patterns.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

/// Converters merge equal colours, which would destroy the mask, so each block gets one of its own.
Palette stand_in_palette(const SpriteColors& colors) {
  Palette palette;
  std::set<Color9> taken(colors.accents.begin(), colors.accents.end());
  taken.insert(Color9{});
  const auto unused = [&](Rgba near) {
    int number = Color9::from(near).number();
    while (!taken.insert(Color9::numbered(number)).second) number = (number + 1) % Color9::count;
    return Color9::numbered(number);
  };
  const Color9 clear = unused({255, 0, 255, 255});
  for (int layer = 0; layer < colors.layers(); ++layer) {
    Colors entries = colors.base(layer);
    entries[0] = clear;
    for (int block = 0; block < colors.blocks(); ++block)
      entries[1 + block] = unused(settings::block_layer.values[block].color);
    std::ranges::transform(entries, std::back_inserter(palette), shown);
  }
  return palette;
}

}  // namespace

std::string sprite_png(const SpriteArt& art) {
  const Size block = Rect::of(art.block()).pixels(sprite_cell).size();
  Bitmap<std::uint8_t> indices(Rect::of(art.places.size()).pixels(block).size());
  auto frame = art.frames.begin();
  for (const Point place : Points(art.places.size())) {
    const Bitmap<std::uint8_t>& pixels = (*frame++)->pixels;
    for (const Point p : Points(pixels.size())) {
      const int down = MaskedFrame::layer_of(pixels[p]) * art.cells().height * sprite_cell.height;
      if (pixels[p] != 0) indices[place * block + p + Point{0, down}] = pixels[p];
    }
  }
  return write_png(indices, stand_in_palette(art.colors()));
}

std::string sprite_bytes(const SpriteArt& art) {
  std::string bytes;
  for (const auto& frame : art.frames) {
    for (int layer = 0; layer < art.colors().layers(); ++layer) {
      for (const Point cell : Points(art.cells())) bytes += sprite_cell_bytes(*frame, layer, cell);
    }
  }
  return bytes;
}

std::string screen_png(Bitmap<std::uint8_t> indices, const ScreenLight& light, const Palettes& palettes) {
  for (const Point p : Points(indices.size())) indices[p] |= light.tile_at(light.bounds.origin() + p).palette << 4;
  Palette palette;
  for (const Colors& colors : palettes) std::ranges::transform(colors, std::back_inserter(palette), shown);
  return write_png(indices, palette);
}

}  // namespace sconce::pce
