#include "core/base/limits.hpp"
#include "core/formats/aseprite.hpp"
#include "core/formats/aseprite_file.hpp"
#include "core/formats/gif.hpp"
#include "core/formats/pcx.hpp"
#include "core/formats/sl.hpp"
#include "tests/core/formats/pcx_writer.hpp"
#include "tests/core/formats/sprite_writer.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/workshop.hpp"

namespace sconce::fuzz {
namespace {

/// Drawing a larger one finds nothing new, and takes the time of thousands of small ones.
bool is_large(Size size) { return size.area() > 1 << 14 && size.area() <= limits::picture_pixels; }

/// Of a header's two 16-bit numbers.
Size size_at(std::string_view input, std::size_t offset) {
  ByteReader in(input);
  in.take(offset);
  return {in.u16(), in.u16()};
}

void check_picture(const Picture& picture) {
  require(!picture.size().empty(), "a picture has pixels");
  if (!picture.indexed()) return;
  require(picture.indices.size() == picture.size(), "each pixel has an index");
  for (const Point p : Points(picture.size())) {
    require(picture.indices[p] < picture.palette.size() && picture.palette[picture.indices[p]] == picture.colors[p],
            "an index names its pixel's colour");
  }
}

void fuzz_aseprite(std::string_view input) {
  const aseprite::File file = aseprite::parse(input);
  if (is_large(aseprite::sheet_size(file.size, static_cast<int>(file.frames.size())))) return;
  const Picture picture = aseprite::read(input);
  check_picture(picture);
  for (const auto& [name, layer] : picture.layout->lighting_layers) {
    check_picture(layer);
    require(layer.size() == picture.size(), "a lighting layer is as large as the art");
  }
  for (const SpriteLayout::Tag& tag : picture.layout->tags) {
    require(std::ranges::min(tag.frames) >= 0 && std::ranges::max(tag.frames) < std::ssize(file.frames),
            "a tag names frames that exist");
  }
}

Bitmap<std::uint8_t> stripes(int colors) {
  return test::drawn<std::uint8_t>({6, 5}, [&](Point p) { return (p.x / 2 + p.y) % colors; });
}

Palette some_colors(int count) {
  Palette palette;
  for (int i = 0; i < count; ++i) palette.push_back(test::rgb3(i % 8, i / 2 % 8, 7 - i % 8));
  return palette;
}

/// Each with its pixels stored raw too, since a changed byte spoils compressed ones.
Seeds aseprite_seeds() {
  Seeds seeds;
  for (const int depth : {8, 16, 32}) {
    const auto pixels = [&](int count) { return std::string(static_cast<std::size_t>(count * depth / 8), '\x82'); };
    const LittleBytes raw = LittleBytes().word(3).word(2).append(pixels(6));
    const std::string tiles = test::zlib_packed(pixels(12));
    LittleBytes tileset = LittleBytes().long_word(0).long_word(6).long_word(3).word(2).word(2).pad_to(34);
    tileset.long_word(static_cast<int>(tiles.size())).append(tiles);
    test::SpriteWriter sprite({6, 5}, depth, 3);
    sprite.frame().chunk(0x0004, LittleBytes().word(1).byte(0).byte(2).pad_to(10)).palette(some_colors(4));
    sprite.chunk(0x2023, tileset).layer({.name = "floor", .flags = 9}).layer({.name = "group", .kind = 1, .blend = 1});
    sprite.layer({.name = "glow", .depth = 1, .blend = 12, .opacity = 200}).layer({.name = "Mask"}).layer({.kind = 2});
    for (const int layer : {0, 2, 3}) sprite.cel_with({.layer = layer, .position = {1, layer}, .kind = 0}, raw);
    sprite.cel({.layer = 4, .z_index = -1, .kind = 3},
               test::drawn<Cell>({3, 2}, [](Point p) { return p.x | static_cast<Cell>(p.x + 4 * p.y) << 29; }));
    sprite.tag("walk", 0, 1, 2).frame().link(2, 0);
    seeds.push_back(sprite.cel_with({}, LittleBytes().word(2).word(2).append(test::zlib_packed(pixels(4)))).bytes());
  }
  return seeds;
}

void fuzz_palette_file(std::string_view input) {
  const Palette palette = read_palette(input);
  for (const PaletteFormat format : {PaletteFormat::Gimp, PaletteFormat::Jasc, PaletteFormat::Hex}) {
    require(must([&] { return read_palette(write_palette(palette, format, input.substr(0, 20))); }) == palette,
            "a palette reads back as it was written");
  }
}

void fuzz_light_file(std::string_view input) {
  sl::File file(input, sl::guess_order(input));
  require(file.bytes(file.order()) == input, "an SL file is written back unchanged");
  const sl::Angles angles = file.angles();
  file.set_value(sl::Value::PointBlue, 0.5F);
  const sl::File other(file.bytes(pl::ByteOrder::GameCube), pl::ByteOrder::GameCube);
  require(other.angles() == angles && other.value(sl::Value::PointBlue) == 0.5F, "an edit changes only its field");
}

/// The first byte chooses the reader, since most of these formats have no signature.
void fuzz_small_formats(std::string_view input) {
  const int reader = ByteReader(input).u8() % 5;
  input.remove_prefix(1);
  if (reader == 0) fuzz_palette_file(input);
  if (reader == 1) fuzz_light_file(input);
  if (reader == 2) {
    const pl::ByteOrder order = pl::guess_order(input);
    require(pl::write(pl::read(input, order), order) == input, "a PL file is written back unchanged");
  }
  if (reader == 3 && is_pcx(input)) {
    const Size first = size_at(input, 4);
    const Size last = size_at(input, 8);
    if (!is_large({last.width - first.width + 1, last.height - first.height + 1})) check_picture(read_pcx(input));
  }
  if (reader == 4 && is_gif(input) && !is_large(size_at(input, 6))) check_picture({read_gif(input)});
}

Seeds small_format_seeds() {
  Seeds seeds;
  const auto add = [&](char reader, const std::string& bytes) { seeds.push_back(reader + bytes); };
  using enum PaletteFormat;
  for (const PaletteFormat format : {Gimp, Jasc, Raw, Act, Hex}) add(0, write_palette(some_colors(5), format));
  for (const pl::ByteOrder order : {pl::ByteOrder::Dreamcast, pl::ByteOrder::GameCube}) {
    add(1, sl::File().bytes(order));
    add(2, pl::write({{pl::neutral_pair()}, "tail"}, order));
  }
  for (const auto& [bits, planes] : {std::pair{8, 1}, {8, 3}, {4, 1}, {1, 1}, {1, 4}})
    add(3, test::pcx_file(stripes(2), some_colors(256), bits, planes));
  add(4, write_gif(1, [](int) { return indexed_picture(stripes(3), {{}, test::white, test::black}).colors; }));
  return seeds;
}

}  // namespace

const Target aseprite_target{"aseprite", fuzz_aseprite, aseprite_seeds};
const Target small_target{"small", fuzz_small_formats, small_format_seeds};

}  // namespace sconce::fuzz
