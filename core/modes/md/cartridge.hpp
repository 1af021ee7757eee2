#pragma once

#include <unordered_map>
#include <vector>

#include "core/modes/bytes.hpp"

namespace sconce::md {

/// With no bank switching.
constexpr int most_rom_bytes = 4 << 20;

/// assets/console/md/player.s, assembled. The build copies it into the program.
extern const std::string_view embedded_player;

/// A ROM being built: the player, then data, of which equal pieces are kept once.
class Cartridge {
 public:
  /// Returns its address, which is even. A DMA can read all of it.
  int add(const std::string& bytes);
  /// A table of pointers to them.
  int add_all(const std::vector<std::string>& things);

  /// `directory` is the player's own part of the header. Throws an Error if the ROM is too large.
  std::string finish(std::string_view title, std::string_view directory);

 private:
  std::string image_{embedded_player};
  std::unordered_map<std::string, int> addresses_;
};

}  // namespace sconce::md
