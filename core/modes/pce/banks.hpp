#pragma once

#include <unordered_map>
#include <vector>

#include "core/modes/bytes.hpp"

namespace sconce::pce {

constexpr int bank_size = 8192;
/// A HuCard has 128, and a program needs one.
constexpr int most_data_banks = 127;

/// Where data is, once its bank is in MPR4.
struct Far {
  /// From the first bank of the data.
  int bank = 0;
  int address = 0;

  int page() const { return address >> 8; }
  std::string bytes() const { return LittleBytes().word(address).byte(bank).text(); }
};

/// Packs data into banks, so that no piece crosses from one to the next and equal pieces are kept once.
class Banks {
 public:
  /// Opens a bank, whose first `size` bytes are kept for `set_head`.
  void reserve_head(int size) { banks_.emplace_back(size, 0); }
  void set_head(int bank, const std::string& bytes) { banks_[bank].replace(0, bytes.size(), bytes); }

  /// `bytes` is no more than a bank.
  Far add(const std::string& bytes, int alignment = 1);
  /// A table of far pointers, four bytes apart.
  Far add_table(const std::vector<Far>& entries);
  /// Stores data for VRAM, and returns the runtime's instructions for copying it to a word address.
  std::string add_copies(std::string_view bytes, int address);

  /// The last bank is not padded. Throws an Error if they are too many for a HuCard.
  std::string bytes() const;

 private:
  std::vector<std::string> banks_;
  std::unordered_map<std::string, Far> places_;
};

}  // namespace sconce::pce
