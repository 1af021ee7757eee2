#pragma once

#include <zlib.h>
#include <zstd.h>

#include "core/modes/bytes.hpp"

/// Small files that stand for a great deal. Each is whole and valid, so only a limit can refuse it.
namespace sconce::test {

inline std::string repeated(std::string_view text, int count) {
  std::string result;
  result.reserve(text.size() * count);
  for (; count > 0; --count) result += text;
  return result;
}

enum class Packing { Zlib, Gzip, Zstd };

/// A gigabyte of zeros. One megabyte is packed, and then repeated.
inline std::string packed_gigabyte(Packing packing) {
  constexpr int parts = 1024;
  std::string zeros(1 << 20, 0);
  std::string part(4096, 0);
  if (packing == Packing::Zstd) {
    part.resize(ZSTD_compress(part.data(), part.size(), zeros.data(), zeros.size(), 1));
    return repeated(part, parts);
  }
  auto* const input = reinterpret_cast<Bytef*>(zeros.data());
  z_stream stream{
      .next_in = input, .avail_in = 1 << 20, .next_out = reinterpret_cast<Bytef*>(part.data()), .avail_out = 4096};
  deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FULL_FLUSH);
  part.resize(stream.total_out);
  deflateEnd(&stream);
  const std::string blocks = LittleBytes().append(repeated(part, parts)).word(3).text();
  if (packing == Packing::Zlib)
    return BigBytes().word(0x78DA).append(blocks).word((parts << 20) % 65521).word(1).text();
  uLong sum = crc32_z(0, input, zeros.size());
  for (int size = 1 << 20; size < parts << 20; size *= 2) sum = crc32_combine(sum, sum, size);
  return LittleBytes()
      .word(0x8B1F)
      .byte(8)
      .pad_to(10)
      .append(blocks)
      .long_word(static_cast<int>(sum))
      .long_word(parts << 20)
      .text();
}

inline std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return BigBytes().long_word(static_cast<int>(data.size())).append(body).long_word(static_cast<int>(sum)).text();
}

/// Of 8-bit RGBA.
inline std::string png_of(int width, int height, const std::string& chunks) {
  const std::string header = BigBytes().long_word(width).long_word(height).byte(8).byte(6).pad_to(13).text();
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + chunks + png_chunk("IEND", "");
}

/// A black first frame, whose codes hold over two gigabytes of pixels whatever its size.
inline std::string gif_of(int screen_side, int frame_side) {
  std::string codes;
  std::uint32_t bits = 0;
  int held = 0;
  const auto put = [&](int code, int width) {
    bits |= code << held;
    for (held += width; held >= 8; held -= 8, bits >>= 8) codes += static_cast<char>(bits);
  };
  // After a clear code and one pixel, each code names the run that it adds to the table, until that is full.
  put(4, 3);
  put(0, 3);
  for (unsigned code = 6; code < 4096; ++code) put(static_cast<int>(code), static_cast<int>(std::bit_width(code)));
  for (int i = 0; i < 600'000; ++i) put(4095, 12);
  put(5, 19);
  LittleBytes file = LittleBytes().append("GIF89a").word(screen_side).word(screen_side).byte(0x80).pad_to(19);
  file.append(",").long_word(0).word(frame_side).word(frame_side).byte(0).byte(2);
  for (std::size_t at = 0; at < codes.size(); at += 255) {
    const std::string block = codes.substr(at, 255);
    file.byte(static_cast<int>(block.size())).append(block);
  }
  return file.byte(0).append(";").text();
}

}  // namespace sconce::test
