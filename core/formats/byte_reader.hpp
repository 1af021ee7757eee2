#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/error.hpp"

namespace sconce {

/// Takes little-endian numbers from the front of a binary file, or of a part of one.
class ByteReader {
 public:
  /// `offset` is where `bytes` begin in their file.
  explicit ByteReader(std::string_view bytes, std::size_t offset = 0) : rest_(bytes), offset_(offset) {}

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) fail("the data ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    offset_ += count;
    return taken;
  }
  ByteReader part(std::size_t count) {
    const std::size_t start = offset_;
    return ByteReader(take(count), start);
  }
  std::uint8_t u8() { return static_cast<std::uint8_t>(take(1)[0]); }
  int u16() { return static_cast<int>(number(take(2))); }
  int i16() { return static_cast<std::int16_t>(u16()); }
  std::uint32_t u32() { return number(take(4)); }
  std::string_view rest() const { return rest_; }

  std::string place() const { return "byte " + std::to_string(offset_); }
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(place(), cause + "; the file is damaged or cut short, so save it again");
  }

  /// Of up to four bytes.
  static constexpr std::uint32_t number(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
    return value;
  }

 private:
  std::string_view rest_;
  std::size_t offset_;
};

}  // namespace sconce
