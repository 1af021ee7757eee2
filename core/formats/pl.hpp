#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/image.hpp"

/// Sonic Adventure's palette files. They have no header: only pairs of 2048 bytes, and often a tail of padding.
namespace sconce::pl {

enum class ByteOrder { Dreamcast, GameCube };

/// Entry 0 faces the light, and entry 255 faces away.
using Ramp = std::array<Rgba, 256>;

struct Pair {
  Ramp diffuse;
  Ramp specular;

  bool operator==(const Pair&) const = default;
};

constexpr int most_pairs = 8;
constexpr std::size_t pair_bytes = 2048;

struct File {
  /// From 1 to `most_pairs`.
  std::vector<Pair> pairs;
  /// Whatever follows them.
  std::string tail;

  bool operator==(const File&) const = default;
};

/// Nothing in a file gives its order, but alpha is nearly always 255, and is the last byte or the first.
ByteOrder guess_order(std::string_view bytes);
File read(std::string_view bytes, ByteOrder order);
std::string write(const File& file, ByteOrder order);

/// White diffuse and black specular, which leave a texture as it is.
Pair neutral_pair();

/// PL Tool's picture of a file: 512 wide, with a row for each pair and diffuse on the left.
Image to_picture(const File& file);
File from_picture(const Image& picture);
/// PL Tool's picture of one palette: 256 by 32, of which the top row is read.
Image to_strip(const Ramp& ramp);
Ramp from_strip(const Image& picture);

}  // namespace sconce::pl
