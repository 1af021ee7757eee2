#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "core/color/color9.hpp"

namespace sconce {

/// Colours that agree in five bits a channel are one to the fitter, which bounds its work on photographs.
constexpr int color_bin(Rgba color) { return (color.r >> 3) << 10 | (color.g >> 3) << 5 | color.b >> 3; }
constexpr int color_bins = 1 << 15;

/// Counts the colours of some art.
class Census {
 public:
  struct Entry {
    Rgba color;
    std::int64_t pixels = 0;
  };

  void add(Rgba color, std::int64_t pixels = 1) {
    entries_.try_emplace(color_bin(color), Entry{{color.r, color.g, color.b, 255}}).first->second.pixels += pixels;
  }
  /// Sorted by colour.
  std::vector<Entry> entries() const;

 private:
  std::unordered_map<int, Entry> entries_;
};

/// A source colour that lost its own hardware colour to a commoner one.
struct Merge {
  Rgba from;
  Rgba into;
};

struct ColorFit {
  /// The pinned colours, then the rest from dark to light.
  std::vector<Color9> colors;
  std::vector<Merge> merges;
  /// How many hardware colours the art would need. Within the limit, each colour kept its top three bits.
  int needed = 0;
  std::vector<std::uint8_t> slots_by_bin;

  /// Where in `colors` a counted colour went.
  int slot(Rgba color) const { return slots_by_bin[color_bin(color)]; }
};

/// Chooses at most `limit` hardware colours for the art, `pinned` among them, with the least perceived error.
ColorFit fit_colors(const Census& census, int limit, const Ramp& ramp, std::span<const Color9> pinned = {});

}  // namespace sconce
