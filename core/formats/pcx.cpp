#include "core/formats/pcx.hpp"

#include "core/formats/byte_reader.hpp"
#include "core/formats/picture_size.hpp"

namespace sconce {
namespace {

constexpr std::size_t pcx_header_bytes = 128;
/// A marker, then 256 colours, at the very end of the file.
constexpr std::size_t pcx_tail_bytes = 769;

struct PcxHeader {
  bool packed = false;
  int bits = 0;
  Size size;
  std::string_view colors;
  int planes = 0;
  int plane_bytes = 0;
};

PcxHeader read_pcx_header(ByteReader in) {
  in.take(2);
  PcxHeader header{.packed = in.u8() == 1, .bits = in.u8()};
  const Point first{in.u16(), in.u16()};
  const Point last{in.u16(), in.u16()};
  header.size = checked_picture_size(last.x - first.x + 1, last.y - first.y + 1);
  in.take(4);
  header.colors = in.take(48);
  in.take(1);
  header.planes = in.u8();
  header.plane_bytes = in.u16();
  const int most_planes = header.bits == 1 ? 4 : 1;
  if ((header.planes < 1 || header.planes > most_planes) && (header.bits != 8 || header.planes != 3)) {
    throw Error("header", fmt::format("Sconce does not read a PCX with {} planes of {} bits; save it with 256 colours",
                                      header.planes, header.bits));
  }
  if (header.plane_bytes * 8 < header.size.width * header.bits)
    in.fail("the rows are shorter than the picture is wide");
  if (std::uint64_t{1} * header.planes * header.plane_bytes * header.size.height > limits::file_bytes) {
    throw Error("header", fmt::format("the rows are over the limit of {} MB once decompressed; save it as PNG",
                                      limits::file_bytes >> 20));
  }
  return header;
}

Palette pcx_colors(ByteReader in, int count) {
  Palette palette(count);
  for (Rgba& color : palette) color = {in.u8(), in.u8(), in.u8(), 255};
  return palette;
}

/// Calls `use(y, row)` with each row's planes, one after another. A run may cross from one row to the next.
template <class Use>
void for_each_pcx_row(const PcxHeader& header, ByteReader in, Use use) {
  std::vector<std::uint8_t> row(static_cast<std::size_t>(header.planes) * header.plane_bytes);
  std::uint8_t value = 0;
  int run = 0;
  for (int y = 0; y < header.size.height; ++y) {
    for (std::uint8_t& byte : row) {
      while (run == 0) {
        value = in.u8();
        run = 1;
        if (!header.packed || value < 0xC0) break;
        run = value & 0x3F;
        value = in.u8();
      }
      byte = value;
      --run;
    }
    use(y, row.data());
  }
}

Bitmap<std::uint8_t> pcx_indices(const PcxHeader& header, ByteReader in) {
  Bitmap<std::uint8_t> indices(header.size);
  for_each_pcx_row(header, in, [&](int y, const std::uint8_t* row) {
    for (int plane = 0; plane < header.planes; ++plane, row += header.plane_bytes) {
      for (int x = 0, bit = 0; x < header.size.width; ++x, bit += header.bits)
        indices[{x, y}] |= (row[bit / 8] >> (8 - header.bits - bit % 8) & ((1 << header.bits) - 1)) << plane;
    }
  });
  return indices;
}

}  // namespace

bool is_pcx(std::string_view bytes) {
  const auto among = [&](std::size_t at, std::initializer_list<char> values) {
    return std::ranges::count(values, bytes[at]) > 0;
  };
  // A TGA can begin with 10 too, but is then told apart by its fourth byte or its second.
  return bytes.size() >= 4 && bytes[0] == 10 && among(1, {0, 2, 3, 4, 5}) && among(2, {0, 1}) && among(3, {1, 2, 4, 8});
}

Picture read_pcx(std::string_view bytes) {
  ByteReader in(bytes);
  const PcxHeader header = read_pcx_header(in.part(pcx_header_bytes));
  if (header.bits < 8) {
    Palette palette = pcx_colors(ByteReader(header.colors), 1 << header.bits * header.planes);
    // Black-and-white files often leave their palette blank.
    if (palette.size() == 2 && palette[0] == palette[1]) palette = {{0, 0, 0, 255}, {255, 255, 255, 255}};
    return indexed_picture(pcx_indices(header, in), std::move(palette));
  }
  if (header.planes == 1) {
    const ByteReader pixels = in.part(in.rest().size() - std::min(in.rest().size(), pcx_tail_bytes));
    if (in.u8() != 12) in.fail("the palette is missing");
    Palette palette = pcx_colors(in, 256);
    return indexed_picture(pcx_indices(header, pixels), std::move(palette));
  }
  Image colors(header.size);
  for_each_pcx_row(header, in, [&](int y, const std::uint8_t* row) {
    for (int x = 0; x < header.size.width; ++x)
      colors[{x, y}] = {row[x], row[header.plane_bytes + x], row[2 * header.plane_bytes + x], 255};
  });
  return {.colors = std::move(colors)};
}

}  // namespace sconce
