#include "core/formats/any_picture.hpp"

#include <stb_image.h>

#include <cstring>
#include <memory>

#include "core/formats/aseprite.hpp"
#include "core/formats/gif.hpp"
#include "core/formats/palette_files.hpp"
#include "core/formats/pcx.hpp"
#include "core/formats/picture_size.hpp"
#include "core/formats/png.hpp"

namespace sconce {
namespace {

/// stb_image reads zeros past the end of a BMP or TGA and reports success, so this notes when it tries.
struct Source {
  std::string_view rest;
  bool overrun = false;

  static int read(void* user, char* out, int wanted) {
    auto& source = *static_cast<Source*>(user);
    // Longer requests are for pixels. Those of 128 bytes refill stb_image's buffer and may come up short.
    if (source.rest.empty() || (wanted != 128 && wanted > std::ssize(source.rest))) source.overrun = true;
    const std::size_t count = source.rest.copy(out, static_cast<std::size_t>(wanted));
    source.rest.remove_prefix(count);
    return static_cast<int>(count);
  }
  static void skip(void* user, int count) {
    auto& rest = static_cast<Source*>(user)->rest;
    rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(count)));
  }
  static int at_end(void* user) { return static_cast<Source*>(user)->rest.empty() ? 1 : 0; }
};

}  // namespace

Picture read_picture(std::string_view bytes) {
  if (is_png(bytes)) return read_png(bytes);
  if (aseprite::is_sprite(bytes)) return aseprite::read(bytes);
  if (is_pcx(bytes)) return read_pcx(bytes);
  if (is_gif(bytes)) return {.colors = read_gif(bytes)};
  if (bytes.starts_with("ASEF"))
    throw Error(
        "header",
        "this is an Adobe swatch file, which shares its ending with Aseprite's; save it as a .gpl or .act palette");
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                            &height, nullptr) == 0) {
    if (looks_like_palette(bytes))
      throw Error("header",
                  "this is a palette, with no picture to light; choose it in a setting that asks for a palette file");
    throw Error("header",
                "this is not a picture that Sconce reads; save it as PNG, Aseprite, PCX, BMP, TGA, JPEG or GIF");
  }
  // A BMP stored top row first has a negative height.
  const Size size = checked_picture_size(width, std::abs(std::int64_t{height}));
  Source source{bytes};
  const stbi_io_callbacks callbacks{Source::read, Source::skip, Source::at_end};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &source, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels || source.overrun || size != Size{width, height}) {
    throw Error("pixel data", "the file is damaged or cut short; save it again from your paint program");
  }
  Image colors(size);
  std::memcpy(static_cast<void*>(colors.values().data()), pixels.get(), colors.values().size_bytes());
  return {.colors = std::move(colors)};
}

}  // namespace sconce
