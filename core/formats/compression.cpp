#include "core/formats/compression.hpp"

#include <zlib.h>
#include <zstd.h>

#include <array>
#include <cstdint>

namespace sconce {

std::optional<std::string> inflate_exactly(std::string_view packed, std::size_t size) {
  // Deflate packs at most 258 bytes into two bits.
  if (size / 1032 > packed.size()) return std::nullopt;
  std::string bytes(size, 0);
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(size)};
  constexpr int either_header = 32;
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return std::nullopt;
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  if (!whole) return std::nullopt;
  return bytes;
}

std::optional<std::string> unzstd_exactly(std::string_view packed, std::size_t size) {
  std::string bytes(size, 0);
  if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size) return std::nullopt;
  return bytes;
}

std::optional<std::string> decode_base64(std::string_view text) {
  static constexpr int bad = -1;
  static constexpr int ignored = -2;
  static constexpr auto values = [] {
    std::array<int, 256> table{};
    table.fill(bad);
    int next = 0;
    for (const unsigned char digit :
         std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"))
      table[digit] = next++;
    for (const unsigned char space : std::string_view(" \t\r\n=")) table[space] = ignored;
    return table;
  }();
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  std::uint32_t bits = 0;
  int held = 0;
  for (const unsigned char digit : text) {
    if (values[digit] == bad) return std::nullopt;
    if (values[digit] == ignored) continue;
    bits = bits << 6 | values[digit];
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

}  // namespace sconce
