#include "core/formats/sl.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <numbers>

#include "core/base/error.hpp"

namespace sconce::sl {
namespace {

constexpr std::size_t angle_y = 0x5A0;
constexpr std::size_t angle_z = 0x5A4;
constexpr std::size_t first_value = 0x5A8;
constexpr std::size_t whole_size = 0x600;
constexpr std::array<float, value_count> defaults{1, 1, 1, 0.8F, 1, 0.25F, 20, 1, 1, 1, 1};
constexpr double radians_per_unit = std::numbers::pi / 0x8000;

std::size_t offset_of(Value field) { return first_value + 4 * static_cast<std::size_t>(field); }

}  // namespace

glm::vec3 direction(Angles angles) {
  const double y = angles.y * radians_per_unit;
  const double z = angles.z * radians_per_unit;
  return glm::dvec3(std::sin(z) * std::cos(y), -std::cos(z), -std::sin(z) * std::sin(y));
}

Angles angles_of(glm::vec3 direction) {
  const auto units = [](double radians) { return static_cast<int>(std::lround(radians / radians_per_unit)) & 0xFFFF; };
  const glm::dvec3 d = direction;
  return {units(std::atan2(-d.z, d.x)), units(std::atan2(std::hypot(d.x, d.z), -d.y))};
}

File::File(pl::ByteOrder order) : bytes_(whole_size, '\0'), order_(order) {
  for (int i = 0; i < value_count; ++i) set_word(offset_of(Value{i}), std::bit_cast<std::uint32_t>(defaults[i]));
}

File::File(std::string_view bytes, pl::ByteOrder order) : order_(order) {
  constexpr std::size_t most_bytes = 64 << 10;
  if (bytes.size() < first_value) {
    throw Error("size", fmt::format("an SL file has its angles in the first {} bytes, and this has {}; it is cut short "
                                    "or is not an SL file",
                                    first_value, bytes.size()));
  }
  if (bytes.size() > most_bytes)
    throw Error("size", fmt::format("at over {} KB, this is too large to be an SL file", most_bytes >> 10));
  bytes_ = bytes;
}

Angles File::angles() const {
  return {static_cast<int>(word(angle_y) & 0xFFFF), static_cast<int>(word(angle_z) & 0xFFFF)};
}

void File::set_angles(Angles angles) {
  // A file may hold an angle of more than a turn, which is kept for as long as it means the same.
  if (angles.y != this->angles().y) set_word(angle_y, angles.y);
  if (angles.z != this->angles().z) set_word(angle_z, angles.z);
}

float File::value(Value field) const {
  if (offset_of(field) + 4 > bytes_.size()) return defaults[static_cast<std::size_t>(field)];
  return std::bit_cast<float>(word(offset_of(field)));
}

void File::set_value(Value field, float number) {
  if (number == value(field)) return;
  if (offset_of(field) + 4 > bytes_.size()) {
    const std::size_t whole_words = bytes_.size() / 4 * 4;
    bytes_ = bytes_.substr(0, whole_words) + File(order_).bytes_.substr(whole_words);
  }
  set_word(offset_of(field), std::bit_cast<std::uint32_t>(number));
}

std::string File::bytes(pl::ByteOrder order) const {
  std::string result = bytes_;
  for (std::size_t i = 0; order != order_ && i + 4 <= std::min(result.size(), whole_size); i += 4)
    std::reverse(&result[i], &result[i + 4]);
  return result;
}

std::uint32_t File::word(std::size_t offset) const {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i)
    word = word << 8 | static_cast<std::uint8_t>(bytes_[offset + (order_ == pl::ByteOrder::GameCube ? i : 3 - i)]);
  return word;
}

void File::set_word(std::size_t offset, std::uint32_t word) {
  for (std::size_t i = 0; i < 4; ++i, word >>= 8)
    bytes_[offset + (order_ == pl::ByteOrder::GameCube ? 3 - i : i)] = static_cast<char>(word);
}

pl::ByteOrder guess_order(std::string_view bytes) {
  const auto likely_numbers = [&](pl::ByteOrder order) {
    const File file(bytes, order);
    int count = (file.angles().y != 0 ? 1 : 0) + (file.angles().z != 0 ? 1 : 0);
    for (int i = 0; i < value_count; ++i) count += file.value(Value{i}) > 1e-3F && file.value(Value{i}) < 1e4F ? 1 : 0;
    return count;
  };
  const bool big_endian = likely_numbers(pl::ByteOrder::GameCube) > likely_numbers(pl::ByteOrder::Dreamcast);
  return big_endian ? pl::ByteOrder::GameCube : pl::ByteOrder::Dreamcast;
}

}  // namespace sconce::sl
