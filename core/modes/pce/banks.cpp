#include "core/modes/pce/banks.hpp"

#include "core/modes/rom_room.hpp"

namespace sconce::pce {

Far Banks::add(const std::string& bytes, int alignment) {
  constexpr int window = 0x8000;
  const auto [place, added] = places_.try_emplace(bytes);
  if (!added && place->second.address % alignment == 0) return place->second;
  const auto start_in = [&](const std::string& bank) {
    return ceil_div(static_cast<int>(bank.size()), alignment) * alignment;
  };
  auto bank = std::ranges::find_if(
      banks_, [&](const std::string& other) { return start_in(other) + std::ssize(bytes) <= bank_size; });
  if (bank == banks_.end()) bank = banks_.emplace(bank);
  const int start = start_in(*bank);
  bank->resize(start);
  *bank += bytes;
  return place->second = {static_cast<int>(bank - banks_.begin()), window + start};
}

Far Banks::add_table(const std::vector<Far>& entries) {
  LittleBytes table;
  for (const Far& entry : entries) table.append(entry.bytes()).byte(0);
  return add(table.text());
}

std::string Banks::add_copies(std::string_view bytes, int address) {
  constexpr std::size_t piece = 32;
  // Small enough to fill the room that larger things leave in a bank.
  constexpr std::size_t longest = 2048;
  LittleBytes copies;
  for (std::size_t start = 0; start < bytes.size(); start += longest) {
    const std::string part(bytes.substr(start, longest));
    const Far source = add(part);
    copies.byte(static_cast<int>(part.size() / piece)).word(address + static_cast<int>(start / 2));
    copies.byte(source.bank).word(source.address);
  }
  return copies.text();
}

std::string Banks::bytes() const {
  constexpr int kib = bank_size / 1024;
  rom::require_fit("the project", std::ssize(banks_) * kib, most_data_banks * kib, "KiB of a HuCard",
                   "use fewer rooms, or fewer different tiles");
  std::string all;
  for (std::size_t i = 0; i < banks_.size(); ++i) {
    all.resize(i * bank_size);
    all += banks_[i];
  }
  return all;
}

}  // namespace sconce::pce
