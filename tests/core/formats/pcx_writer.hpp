#pragma once

#include "core/formats/palette_files.hpp"
#include "core/modes/bytes.hpp"

namespace sconce::test {

/// By ZSoft's description, with padded rows, and runs that cross from one row to the next.
inline std::string pcx_file(const Bitmap<std::uint8_t>& indices, const Palette& palette, int bits, int planes) {
  const Size size = indices.size();
  const int row_bytes = ceil_div(size.width * bits, 16) * 2;
  Bitmap<char> rows({row_bytes, planes * size.height});
  for (const Point p : Points(size)) {
    for (int plane = 0; plane < planes; ++plane) {
      char& byte = rows[{p.x * bits / 8, p.y * planes + plane}];
      byte = static_cast<char>(byte | (indices[p] >> plane & ((1 << bits) - 1)) << (8 - bits - p.x * bits % 8));
    }
  }
  const std::string colors = write_palette(palette, PaletteFormat::Raw);
  LittleBytes file =
      LittleBytes().byte(10).byte(5).byte(1).byte(bits).word(7).word(7).word(size.width + 6).word(size.height + 6);
  file.pad_to(16).append(colors.substr(0, 48)).pad_to(65).byte(planes).word(row_bytes).pad_to(128);
  for (std::string_view rest(rows.row(0), rows.values().size()); !rest.empty();) {
    const auto run = static_cast<int>(std::min<std::size_t>({63, rest.size(), rest.find_first_not_of(rest[0])}));
    if (run > 1 || (rest[0] & 0xC0) == 0xC0) file.byte(0xC0 + run);
    file.byte(rest[0]);
    rest.remove_prefix(run);
  }
  return (bits == 8 ? file.byte(12).append(colors) : file).text();
}

}  // namespace sconce::test
