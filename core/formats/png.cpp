#include "core/formats/png.hpp"

#include <fmt/format.h>
#include <png.h>

#include <cstring>

#include "core/base/error.hpp"
#include "core/formats/picture_size.hpp"

namespace sconce {
namespace {

// libpng's error handler must not return. Throwing unwinds our frames properly, where longjmp would not.
[[noreturn]] void fail(png_structp /*png*/, png_const_charp message) {
  throw Error("PNG data", fmt::format("{}; the file is damaged, so save it again from your paint program", message));
}
void ignore_warning(png_structp /*png*/, png_const_charp /*message*/) {}

struct Decoder {
  explicit Decoder(std::string_view bytes) : rest(bytes) {
    png_set_read_fn(png, this, [](png_structp source, png_bytep out, std::size_t count) {
      Decoder& self = *static_cast<Decoder*>(png_get_io_ptr(source));
      if (count > self.rest.size()) png_error(source, "it ends too soon");
      if ((png_get_io_state(source) & PNG_IO_CHUNK_DATA) != 0) self.allowance -= static_cast<std::int64_t>(count);
      if (self.allowance < 0) png_error(source, "it holds far more pixels than its size has room for");
      std::memcpy(out, self.rest.data(), count);
      self.rest.remove_prefix(count);
    });
    // Our own limit gives the clearer message.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and profile chunks are of no use here, and can inflate without bound.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png, &info, nullptr); }

  template <class Pixel>
  Bitmap<Pixel> read_pixels(Size size) {
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    Bitmap<Pixel> pixels(size);
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < size.height; ++y) {
        // A pixel is stored in at most 8 bytes, which deflate at its worst doubles.
        allowance = 16 * size.width + (32 << 10);
        png_read_row(png, reinterpret_cast<png_bytep>(pixels.row(y)), nullptr);
      }
    }
    return pixels;
  }

  Palette read_palette() const {
    png_colorp entries = nullptr;
    png_bytep alphas = nullptr;
    int count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &entries, &count);
    png_get_tRNS(png, info, &alphas, &alpha_count, nullptr);
    Palette palette;
    for (int i = 0; i < count; ++i) {
      palette.push_back(
          {entries[i].red, entries[i].green, entries[i].blue, i < alpha_count ? alphas[i] : png_byte{255}});
    }
    return palette;
  }

  std::string_view rest;
  /// The bytes that may still be read for this row. With the last row, libpng inflates whatever follows it.
  std::int64_t allowance = limits::file_bytes;
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, ignore_warning);
  png_infop info = png_create_info_struct(png);
};

}  // namespace

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Picture read_png(std::string_view bytes) {
  Decoder decoder(bytes);
  png_read_info(decoder.png, decoder.info);
  const Size size = checked_picture_size(png_get_image_width(decoder.png, decoder.info),
                                         png_get_image_height(decoder.png, decoder.info));
  if (png_get_color_type(decoder.png, decoder.info) == PNG_COLOR_TYPE_PALETTE) {
    png_set_packing(decoder.png);
    Palette palette = decoder.read_palette();
    auto indices = decoder.read_pixels<std::uint8_t>(size);
    // Viewers show an index past the palette as black.
    palette.resize(std::max<std::size_t>(palette.size(), std::ranges::max(indices.values()) + 1), Rgba{0, 0, 0, 255});
    return indexed_picture(std::move(indices), std::move(palette));
  }
  png_set_expand(decoder.png);
  png_set_strip_16(decoder.png);
  png_set_gray_to_rgb(decoder.png);
  png_set_add_alpha(decoder.png, 255, PNG_FILLER_AFTER);
  return {.colors = decoder.read_pixels<Rgba>(size)};
}

}  // namespace sconce
