#pragma once

#include <unordered_map>

#include "core/color/fit.hpp"
#include "core/modes/overrides.hpp"
#include "core/modes/pce/hardware.hpp"
#include "core/modes/pce/shading.hpp"
#include "core/scene/tiles_in_use.hpp"

namespace sconce::pce {

/// The one base palette that all of a room's tiles share.
struct TileColors {
  /// Entry 0 is the backdrop.
  Colors base{};
  /// The art was indexed and fitted as it was. Otherwise index n is slot n - 1 of `fit`.
  bool kept_indices = false;
  ColorFit fit;
  Overrides overrides;
  /// The first tile that draws with index 0, which cannot follow the light.
  std::optional<PicturePart> index_zero_tile;

  Colors lit(const Shading& shading, int offset) const;
};

std::shared_ptr<const TileColors> tile_colors_of(const Stage& stage);

/// One screen's layers flattened into indices 0-15. Past the room's edge they are 0.
std::shared_ptr<const Bitmap<std::uint8_t>> screen_indices(const Stage& stage, Point screen);

/// 8x8 characters, equal ones kept once. The hardware cannot flip them.
class CharacterSet {
 public:
  /// Cuts up a picture, and returns the number of each of its characters.
  Bitmap<int> add(const Bitmap<std::uint8_t>& indices);

  /// Each is 64 indices in reading order.
  std::vector<std::string> patterns;

 private:
  std::unordered_map<std::string, int> numbers_;
};

/// One screen's own set.
struct Characters {
  std::vector<std::string> patterns;
  Bitmap<int> map;
};

Characters characters_of(const Bitmap<std::uint8_t>& indices);

}  // namespace sconce::pce
