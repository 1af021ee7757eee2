#include "core/formats/pl.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"

namespace sconce::pl {
namespace {

/// The channels of a colour in the order of its bytes.
constexpr std::array<std::uint8_t Rgba::*, 4> channels_in(ByteOrder order) {
  if (order == ByteOrder::GameCube) return {&Rgba::a, &Rgba::r, &Rgba::g, &Rgba::b};
  return {&Rgba::b, &Rgba::g, &Rgba::r, &Rgba::a};
}

/// Calls `visit(byte)` for each channel of the pairs, in the order of the file.
template <class Pairs, class Visit>
void for_each_byte(Pairs& pairs, ByteOrder order, Visit visit) {
  for (auto& pair : pairs) {
    for (std::size_t i = 0; i < pair.diffuse.size(); ++i) {
      for (const auto channel : channels_in(order)) visit(pair.diffuse[i].*channel);
      for (const auto channel : channels_in(order)) visit(pair.specular[i].*channel);
    }
  }
}

}  // namespace

ByteOrder guess_order(std::string_view bytes) {
  const std::size_t end = std::min<std::size_t>(bytes.size() / pair_bytes, most_pairs) * pair_bytes;
  int first_ahead = 0;
  for (std::size_t i = 0; i < end; i += 4)
    first_ahead += (bytes[i] == '\xFF' ? 1 : 0) - (bytes[i + 3] == '\xFF' ? 1 : 0);
  return first_ahead > 0 ? ByteOrder::GameCube : ByteOrder::Dreamcast;
}

File read(std::string_view bytes, ByteOrder order) {
  // The largest on the disc has 16,768 bytes.
  constexpr std::size_t most_bytes = 64 << 10;
  if (bytes.size() < pair_bytes) {
    throw Error("size", fmt::format("a PL file holds at least one pair of {} bytes, and this has {}; it is cut short "
                                    "or is not a PL file",
                                    pair_bytes, bytes.size()));
  }
  if (bytes.size() > most_bytes)
    throw Error("size", fmt::format("at over {} KB, this is too large to be a PL file", most_bytes >> 10));
  File file{.pairs = std::vector<Pair>(std::min<std::size_t>(bytes.size() / pair_bytes, most_pairs))};
  std::size_t next = 0;
  for_each_byte(file.pairs, order, [&](std::uint8_t& byte) { byte = static_cast<std::uint8_t>(bytes[next++]); });
  file.tail = bytes.substr(next);
  return file;
}

std::string write(const File& file, ByteOrder order) {
  std::string bytes;
  for_each_byte(file.pairs, order, [&](std::uint8_t byte) { bytes += static_cast<char>(byte); });
  return bytes + file.tail;
}

Pair neutral_pair() {
  Pair pair;
  pair.diffuse.fill({255, 255, 255, 255});
  pair.specular.fill({0, 0, 0, 255});
  return pair;
}

Image to_picture(const File& file) {
  Image picture({512, static_cast<int>(file.pairs.size())});
  for (int y = 0; y < picture.size().height; ++y)
    std::ranges::copy(file.pairs[y].specular, std::ranges::copy(file.pairs[y].diffuse, picture.row(y)).out);
  return picture;
}

File from_picture(const Image& picture) {
  // PL Tool writes its scratch pair as a ninth row.
  if (picture.size().width != 512 || picture.size().height > most_pairs + 1) {
    throw Error("size", fmt::format("a picture of a PL file is 512 wide with a row for each pair, and this is {}x{}",
                                    picture.size().width, picture.size().height));
  }
  File file{.pairs = std::vector<Pair>(std::min(picture.size().height, most_pairs))};
  for (int y = 0; y < std::ssize(file.pairs); ++y) {
    std::copy_n(picture.row(y), 256, file.pairs[y].diffuse.begin());
    std::copy_n(picture.row(y) + 256, 256, file.pairs[y].specular.begin());
  }
  return file;
}

Image to_strip(const Ramp& ramp) {
  Image picture({256, 32});
  for (int y = 0; y < picture.size().height; ++y) std::ranges::copy(ramp, picture.row(y));
  return picture;
}

Ramp from_strip(const Image& picture) {
  if (picture.size().width < 256)
    throw Error("size",
                fmt::format("a picture of a palette is at least 256 wide, and this is {}", picture.size().width));
  Ramp ramp;
  std::copy_n(picture.row(0), ramp.size(), ramp.begin());
  return ramp;
}

}  // namespace sconce::pl
