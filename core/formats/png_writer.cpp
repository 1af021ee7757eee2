// libpng cannot tune zlib's search or use a second core, and compressing is most of the time that a render takes.
#include <zlib.h>

#include <new>

#include "core/base/error.hpp"
#include "core/base/parallel.hpp"
#include "core/formats/palette_files.hpp"

#include "core/formats/png.hpp"

namespace sconce {
namespace {

constexpr char png_indexed = 3;
constexpr char png_rgba = 6;

std::string big_endian(std::uint64_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

void add_png_chunk(std::string& file, std::string_view type, std::string_view data) {
  file += big_endian(data.size());
  const std::size_t start = file.size();
  file.append(type).append(data);
  file += big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start));
}

/// Some rows as a part of one zlib stream. It ends on a whole byte, so that the next part can follow it.
struct PackedRows {
  std::string bytes;
  uLong checksum = 0;
  z_off_t length = 0;
};

/// Whether half of it or more lies in long runs of one colour, by a sample.
bool is_mostly_flat(std::string_view rows) {
  constexpr std::size_t run = 256;
  constexpr std::size_t stride = 1009;
  std::size_t flat = 0;
  for (std::size_t at = 0; at + run + sizeof(Rgba) <= rows.size(); at += stride)
    flat += rows.substr(at, run) == rows.substr(at + sizeof(Rgba), run) ? stride : 0;
  return flat * 2 >= rows.size();
}

PackedRows pack_rows(std::string rows, bool is_last) {
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(rows.data()), .avail_in = static_cast<uInt>(rows.size())};
  // zlib's quick levels code long runs at twice the size. Tiles repeat in long matches deep in the hash chains, which
  // a quick level finds if it looks further.
  const bool flat = is_mostly_flat(rows);
  if (deflateInit2(&stream, flat ? 6 : 3, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  if (!flat) deflateTune(&stream, 4, 16, 64, 32);
  constexpr std::size_t flush_bytes = 16;
  PackedRows packed{std::string(deflateBound(&stream, rows.size()) + flush_bytes, 0),
                    adler32_z(1, stream.next_in, rows.size()), std::ssize(rows)};
  stream.next_out = reinterpret_cast<Bytef*>(packed.bytes.data());
  stream.avail_out = static_cast<uInt>(packed.bytes.size());
  deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH);
  packed.bytes.resize(stream.total_out);
  packed.bytes.shrink_to_fit();
  deflateEnd(&stream);
  return packed;
}

template <class Pixel>
std::string png_file(const Bitmap<Pixel>& pixels, char color_type, std::string_view palette_chunks) {
  const Size size = pixels.size();
  if (size.empty()) throw Error("size", "the picture has no pixels");
  const int row_bytes = size.width * static_cast<int>(sizeof(Pixel));
  // The strips do not depend on the number of cores, so neither does the file.
  const int strip_rows = std::max(1, (1 << 20) / (row_bytes + 1));
  std::vector<PackedRows> parts(ceil_div(size.height, strip_rows));
  for_each_strip(size.height, strip_rows, threads_for(size.area()), [&](Strip strip) {
    std::string rows;
    rows.reserve(static_cast<std::size_t>(strip.bottom - strip.top) * (row_bytes + 1));
    // Each row has filter 0: pixel art repeats exactly, which filters only obscure.
    for (int y = strip.top; y < strip.bottom; ++y)
      rows.append(1, 0).append(reinterpret_cast<const char*>(pixels.row(y)), row_bytes);
    parts[strip.top / strip_rows] = pack_rows(std::move(rows), strip.bottom == size.height);
  });
  std::string stream = "\x78\x5E";
  uLong checksum = 1;
  for (const PackedRows& part : parts) {
    stream += part.bytes;
    checksum = adler32_combine(checksum, part.checksum, part.length);
  }
  stream += big_endian(checksum);

  std::string file = "\x89PNG\r\n\x1A\n";
  add_png_chunk(file, "IHDR", big_endian(size.width) + big_endian(size.height) + std::string{8, color_type, 0, 0, 0});
  file += palette_chunks;
  add_png_chunk(file, "IDAT", stream);
  add_png_chunk(file, "IEND", "");
  return file;
}

}  // namespace

std::string write_png(const Image& image) { return png_file(image, png_rgba, ""); }

std::string write_png(const Bitmap<std::uint8_t>& indices, const Palette& palette) {
  std::string alphas;
  for (const Rgba color : palette) alphas += static_cast<char>(color.a);
  while (alphas.ends_with('\xFF')) alphas.pop_back();
  std::string chunks;
  add_png_chunk(chunks, "PLTE", write_palette(palette, PaletteFormat::Raw));
  if (!alphas.empty()) add_png_chunk(chunks, "tRNS", alphas);
  return png_file(indices, png_indexed, chunks);
}

}  // namespace sconce
