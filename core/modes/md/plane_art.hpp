#pragma once

#include <unordered_map>

#include "core/modes/md/layout.hpp"
#include "core/modes/md/room_colors.hpp"

namespace sconce::md {

/// Colours 0-15 of an 8x8 tile, in reading order.
using Pattern = std::array<std::uint8_t, 64>;

/// An 8x8 cell of a plane, with its layers flattened and brought to one palette line.
struct ArtCell {
  Pattern pattern{};
  /// A bit for each opaque pixel.
  std::uint64_t coverage = 0;
  std::uint8_t line = 0;
  /// By bit 7 of the art's indices, a marker layer or a "high" layer.
  bool high = false;
  /// Tiles of different lines overlap here, and some colour had to change.
  bool stacked = false;
};

/// A room's tile layers as the cells of three planes. Each kind of cell is worked out once, when it is first asked for.
class PlaneArt {
 public:
  /// What has been worked out. It holds for any arrangement of the same tiles, so it outlasts a stroke.
  struct Known {
    /// By the plane, the tile numbers under the cell, and its place within them.
    mutable std::unordered_map<std::u32string, ArtCell> kinds;
    mutable std::unordered_map<int, std::array<Match, line_count>> matches;
  };

  PlaneArt(TileArt art, std::vector<LayerRole> roles, std::shared_ptr<const RoomColors> colors,
           std::shared_ptr<const Known> known);

  const std::shared_ptr<const Known>& known() const { return known_; }

  bool uses(Plane plane) const { return !layers_[plane].empty(); }
  /// Whether the art says which cells of plane A or B are high, or else of the window.
  bool has_priority(bool of_window) const;
  /// Equal cells of a plane are mostly the same object, which lives as long as `known` does.
  Bitmap<const ArtCell*> read(Plane plane, Rect cells) const;

 private:
  struct Pixel {
    const Survey* survey = nullptr;
    Point from;
    std::size_t layer = 0;
  };
  using Pixels = std::array<Pixel, 64>;

  ArtCell flatten(Plane plane, Point cell) const;
  void bring_to_one_line(const Pixels& pixels, ArtCell& cell) const;

  TileArt art_;
  std::vector<LayerRole> roles_;
  std::shared_ptr<const RoomColors> colors_;
  /// The layers that count, by plane.
  std::array<std::vector<std::size_t>, 3> layers_;
  std::shared_ptr<const Known> known_;
};

std::shared_ptr<const PlaneArt> plane_art_of(const Stage& stage, const std::vector<LayerRole>& roles,
                                             const std::shared_ptr<const RoomColors>& colors);

}  // namespace sconce::md
