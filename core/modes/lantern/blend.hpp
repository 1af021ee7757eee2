#pragma once

#include "core/formats/pl.hpp"
#include "core/project/settings.hpp"

namespace sconce::lantern {

enum class Renderer { Dreamcast, Mod };

/// The pairs that a renderer holds in memory.
using Pairs = std::array<pl::Pair, pl::most_pairs>;

/// How far a blend has gone, in percent, by tick.
struct BlendKeys {
  std::map<int, int> percent;

  static constexpr int most_ticks = 60 * 60 * 60;
  /// The ticks after which it repeats.
  double period() const;
};
std::optional<BlendKeys> parse_keys(std::string_view text);
std::string to_text(const BlendKeys& keys);

/// From 0 to 1, for the palettes with these settings.
double blend_share(const SettingChain& palettes, Renderer renderer, int tick);
/// `other` is read only by a blend between files.
void apply_blend(const SettingChain& palettes, Renderer renderer, double share, const Pairs& other, Pairs& pairs);

}  // namespace sconce::lantern
