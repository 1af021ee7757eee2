#pragma once

#include <span>
#include <string_view>

namespace sconce::lantern {

/// A PL file of Sonic Adventure, and where the game uses it.
struct GameStage {
  /// Without ".BIN".
  std::string_view file;
  std::string_view name;
};

std::span<const GameStage> game_stages();
/// By a name that begins with a file's, in any letter case. Null for any other.
const GameStage* find_stage(std::string_view name);

}  // namespace sconce::lantern
