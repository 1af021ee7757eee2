#include "core/modes/md/cartridge.hpp"

#include "core/modes/rom_room.hpp"

namespace sconce::md {

int Cartridge::add(const std::string& bytes) {
  const auto [entry, added] = addresses_.try_emplace(bytes);
  if (!added) return entry->second;
  // A DMA's source address wraps round within 128 KiB.
  constexpr std::size_t block = 128 << 10;
  image_.resize(image_.size() + image_.size() % 2);
  if (const std::size_t left = block - image_.size() % block; bytes.size() > left && bytes.size() <= block)
    image_.resize(image_.size() + left);
  entry->second = static_cast<int>(image_.size());
  image_ += bytes;
  return entry->second;
}

int Cartridge::add_all(const std::vector<std::string>& things) {
  BigBytes table;
  for (const std::string& thing : things) table.long_word(add(thing));
  return add(table.text());
}

std::string Cartridge::finish(std::string_view title, std::string_view directory) {
  constexpr int kib = 1024;
  rom::require_fit("the project", ceil_div(static_cast<int>(image_.size()), kib), most_rom_bytes / kib,
                   "KiB of a cartridge", "use fewer or smaller rooms");
  // Some emulators and flash cartridges take a smaller image for a damaged one.
  image_.resize(std::bit_ceil(std::max<std::size_t>(image_.size(), 128 * kib)), '\xFF');
  const auto put = [&](std::size_t address, std::string_view bytes) { std::ranges::copy(bytes, &image_[address]); };
  constexpr std::size_t title_size = 48;
  constexpr std::size_t header_end = 0x200;
  put(0x120, title.substr(0, title_size));
  put(0x150, title.substr(0, title_size));
  put(0x1A4, BigBytes().long_word(static_cast<int>(image_.size()) - 1).text());
  put(header_end, directory);
  std::uint16_t checksum = 0;
  for (std::size_t i = header_end; i < image_.size(); i += 2)
    checksum += static_cast<std::uint8_t>(image_[i]) << 8 | static_cast<std::uint8_t>(image_[i + 1]);
  put(0x18E, BigBytes().word(checksum).text());
  return std::move(image_);
}

}  // namespace sconce::md
