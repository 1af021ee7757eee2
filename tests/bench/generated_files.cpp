#include "tests/bench/generated_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <stb/stb_image_write.h>
#include <zstd.h>

#include <random>

#include "core/base/text.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/gif.hpp"
#include "core/formats/palette_files.hpp"
#include "core/formats/pl.hpp"
#include "core/formats/png.hpp"
#include "core/formats/sl.hpp"
#include "core/modes/modes.hpp"
#include "tests/bench/generated_game.hpp"
#include "tests/bench/generated_models.hpp"
#include "tests/core/formats/sprite_writer.hpp"

namespace sconce::test {
namespace {

std::string pcx_of(const Picture& art) {
  const Size size = art.size();
  LittleBytes file =
      LittleBytes().byte(10).byte(5).byte(1).byte(8).long_word(0).word(size.width - 1).word(size.height - 1);
  file.pad_to(65).byte(1).word(size.width).pad_to(128);
  // An index under 192 stands for itself.
  file.append(bytes_of(art.indices)).byte(12);
  return file.append(write_palette(art.palette, PaletteFormat::Raw))
      .pad_to(129 + static_cast<int>(size.area()) + 768)
      .text();
}

/// A frame for each cell, in two layers.
std::string aseprite_of(const Picture& art, Size cell) {
  SpriteWriter sprite(cell, 8);
  for (const Point place : Points(art.indices.bounds().cells(cell))) {
    sprite.frame();
    if (place == Point{}) sprite.palette(art.palette).layer({}).layer({});
    for (const int layer : {0, 1}) sprite.cel({layer, {layer, layer}}, art.indices.cropped(Rect::cell(place, cell)));
  }
  return sprite.bytes();
}

std::string picture_bytes(std::string_view format, int times) {
  constexpr Size cell{32, 32};
  const Picture art = generated_art(cell, {8, 8 * times}, true, 7);
  if (format == "png") return write_png(art.colors);
  if (format == "pcx") return pcx_of(art);
  if (format == "gif") return write_gif(1, [&](int) { return art.colors; });
  if (format == "aseprite" || format == "ase") return aseprite_of(art, cell);
  std::string bytes;
  const auto append = [](void* text, void* more, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(more), size);
  };
  const auto [width, height] = art.size();
  if (format == "bmp") stbi_write_bmp_to_func(append, &bytes, width, height, 4, art.colors.row(0));
  if (format == "tga") stbi_write_tga_to_func(append, &bytes, width, height, 4, art.colors.row(0));
  if (format == "jpg" || format == "jpeg")
    stbi_write_jpg_to_func(append, &bytes, width, height, 4, art.colors.row(0), 90);
  return bytes;
}

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0; };
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6)
    text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
  return text.append(-text.size() % 4, '=');
}

std::string layer_data(const Bitmap<Cell>& tiles, std::string_view storage) {
  if (storage == "csv") return fmt::format(R"(encoding="csv">{})", fmt::join(tiles.values(), ","));
  if (storage == "xml") return fmt::format(R"(><tile gid="{}"/>)", fmt::join(tiles.values(), R"("/><tile gid=")"));
  const std::string plain = bytes_of(tiles);
  if (storage == "base64") return R"(encoding="base64">)" + base64_of(plain);
  std::string packed = zlib_packed(plain);
  if (storage == "zstd") {
    packed.resize(ZSTD_compressBound(plain.size()));
    packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 3));
  }
  return fmt::format(R"(encoding="base64" compression="{}">{})", storage, base64_of(packed));
}

/// Two layers, and a light for each row. With no `storage` it is JSON.
std::string map_text(const Workshop& shop, std::string_view storage, int times) {
  const Size cells{100, 100 * times};
  write_tileset(shop);
  std::vector<std::string> layers;
  for (const bool sparse : {false, true}) {
    const Bitmap<Cell> tiles = generated_tiles(cells, sparse, 7);
    layers.push_back(storage.empty()
                         ? fmt::format(R"({{"type":"tilelayer","name":"{}","width":{},"height":{},"data":[{}]}})",
                                       sparse, cells.width, cells.height, fmt::join(tiles.values(), ","))
                         : fmt::format(R"(<layer name="{}" width="{}" height="{}"><data {}</data></layer>)", sparse,
                                       cells.width, cells.height, layer_data(tiles, storage)));
  }
  std::vector<std::string> lights(cells.height);
  for (int row = 0; row < cells.height; ++row) {
    lights[row] = fmt::format(fmt::runtime(storage.empty() ? R"({{"id":{},"type":"light","x":{},"y":{}}})"
                                                           : R"(<object id="{}" type="light" x="{}" y="{}"/>)"),
                              row + 1, row * 37 % 1600, row * 16);
  }
  if (storage.empty()) {
    return fmt::format(
        R"({{"type":"map","orientation":"orthogonal","width":{},"height":{},"tilewidth":16,"tileheight":16,)"
        R"("tilesets":[{{"firstgid":1,"name":"tiles","tilewidth":16,"tileheight":16,"image":"tiles.png"}}],)"
        R"("layers":[{},{{"type":"objectgroup","objects":[{}]}}]}})",
        cells.width, cells.height, fmt::join(layers, ","), fmt::join(lights, ","));
  }
  return fmt::format(
      R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16">)"
      R"(<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)"
      R"({}<objectgroup>{}</objectgroup></map>)",
      cells.width, cells.height, fmt::join(layers, ""), fmt::join(lights, ""));
}

/// Every tile has a property.
std::string tileset_text(const Workshop& shop, bool json, int times) {
  const Size count{16, 16 * times};
  shop.write("set.png", generated_art({16, 16}, count, false, 7).colors);
  std::vector<std::string> tiles(count.area());
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    tiles[i] = fmt::format(
        fmt::runtime(
            json
                ? R"({{"id":{},"properties":[{{"name":"solid","type":"bool","value":true}}]}})"
                : R"(<tile id="{}"><properties><property name="solid" type="bool" value="true"/></properties></tile>)"),
        i);
  }
  return json
             ? fmt::format(
                   R"({{"type":"tileset","name":"set","tilewidth":16,"tileheight":16,"image":"set.png","tiles":[{}]}})",
                   fmt::join(tiles, ","))
             : fmt::format(
                   R"(<tileset name="set" tilewidth="16" tileheight="16"><image source="set.png"/>{}</tileset>)",
                   fmt::join(tiles, ""));
}

/// Empty for a format that is not a list of colours.
std::string palette_file_bytes(std::string_view format, unsigned seed) {
  std::mt19937 random(seed);
  const auto any_color = [&] { return std::bit_cast<Rgba>(static_cast<std::uint32_t>(random()) | 0xFF000000); };
  if (const auto known = palette_format_for(fmt::format(".{}", format))) {
    Palette colors(256);
    std::ranges::generate(colors, any_color);
    return write_palette(colors, *known);
  }
  if (format == "sl") return sl::File().bytes({});
  if (format != "pl" && format != "bin") return {};
  pl::File file{std::vector<pl::Pair>(pl::most_pairs)};
  for (pl::Pair& pair : file.pairs) {
    std::ranges::generate(pair.diffuse, any_color);
    std::ranges::generate(pair.specular, any_color);
  }
  return pl::write(file, {});
}

}  // namespace

std::vector<std::string> import_formats() {
  std::vector<std::string> formats{"tmx+csv", "tmx+xml", "tmx+base64", "tmx+zlib", "tmx+zstd", "tmj", "tsx", "tsj"};
  const auto add = [&](const auto& endings) {
    for (const std::string_view ending : endings) formats.emplace_back(ending.substr(1));
  };
  add(picture_endings());
  add(palette_endings());
  for (const Mode* mode : all_modes()) {
    for (const SubjectKind& kind : mode->info.subject_kinds) add(kind.endings);
  }
  return formats;
}

std::vector<Path> generate_files(const Workshop& shop, std::string_view format, int times) {
  const auto parts = split(format, '+');
  const std::string_view ending = parts.front();
  std::vector<Path> files;
  const auto add = [&](const std::string& bytes) {
    if (!bytes.empty()) files.push_back(shop.write(fmt::format("file-{}.{}", files.size(), ending), bytes));
  };
  if (ending == "tmx" || ending == "tmj") add(map_text(shop, ending == "tmx" ? parts.back() : "", times));
  if (ending == "tsx" || ending == "tsj") add(tileset_text(shop, ending == "tsj", times));
  add(picture_bytes(ending, times));
  add(generated_model(shop, ending, 5 * times));
  for (int i = 0; i < times; ++i) add(palette_file_bytes(ending, i));
  if (files.empty()) throw Error(fmt::format("generate_files cannot write a .{} file yet", ending));
  return files;
}

}  // namespace sconce::test
