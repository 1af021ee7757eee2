#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace sconce {

/// Builds a console's data. A value keeps its low bits, so a negative one is in two's complement.
template <std::endian order>
class ByteWriter {
 public:
  ByteWriter& byte(int value) { return number(value, 1); }
  ByteWriter& word(int value) { return number(value, 2); }
  ByteWriter& long_word(int value) { return number(value, 4); }
  ByteWriter& append(std::string_view more) {
    text_ += more;
    return *this;
  }
  /// Adds zeros up to `offset`.
  ByteWriter& pad_to(int offset) {
    if (offset > size()) text_.resize(offset);
    return *this;
  }

  int size() const { return static_cast<int>(text_.size()); }
  const std::string& text() const { return text_; }

 private:
  ByteWriter& number(int value, int length) {
    for (int i = 0; i < length; ++i)
      text_ += static_cast<char>(value >> 8 * (order == std::endian::little ? i : length - 1 - i));
    return *this;
  }

  std::string text_;
};

using LittleBytes = ByteWriter<std::endian::little>;
using BigBytes = ByteWriter<std::endian::big>;

}  // namespace sconce
