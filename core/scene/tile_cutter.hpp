#pragma once

#include <set>
#include <unordered_map>

#include "core/scene/tile_art.hpp"

namespace sconce {

/// What the layers of one map may still take to redraw. A small file can ask for any amount.
struct RedrawBudget {
  /// Times that a tile covers part of a cell.
  std::int64_t covers = 1 << 24;
  /// Pixels drawn, which also bounds those kept.
  std::int64_t pixels = 1 << 26;
  /// Pixels of the pictures that are drawn from, and which those are.
  std::int64_t held_pixels = 1 << 26;
  std::set<const Picture*> pictures;

  /// Throws once `account` is overdrawn.
  static void spend(std::int64_t& account, std::int64_t amount);
};

/// Draws tiles of any size at any place, and cuts the drawing into tiles of the map's own size, which are all that the
/// modes know how to light. Cells that come out alike share a tile, and each is drawn once.
class TileCutter {
 public:
  /// `area` is in pixels. Whatever lies outside its cells is dropped.
  TileCutter(Size tile, Rect area, RedrawBudget& budget);

  /// Names a tile for `put`. Its tileset must outlive the cutter.
  int add_stamp(const Tile& tile);
  /// Over everything put before it, with its top-left corner at `corner`.
  void put(int stamp, Point corner);

  struct Result {
    Grid tiles;
    Tileset tileset;
    /// Some overlapping animations take too long to come round together, and start again early.
    bool cut_short = false;
  };
  Result finish(Cell first_number);

 private:
  /// A stamp on top of an earlier pile, within one cell. Pile 0 is empty.
  struct Pile {
    int below = 0;
    int stamp = 0;
    /// From the cell's corner.
    Point corner;

    bool operator==(const Pile&) const = default;
  };
  struct PileHash {
    std::size_t operator()(const Pile& pile) const;
  };

  /// From the bottom up.
  std::vector<Pile> parts_of(int pile) const;
  /// The row in the new tileset of a cell that looks like this at that time. -1 where it is blank and need not be kept.
  int draw(const std::vector<Pile>& parts, std::int64_t milliseconds, bool own_row);
  int animate(const std::vector<Pile>& parts);
  void choose_palette();
  Picture take_picture();

  Size tile_;
  Rect cells_;
  RedrawBudget& budget_;
  std::vector<Tile> stamps_;
  std::vector<Pile> piles_{1};
  std::unordered_map<Pile, int, PileHash> pile_numbers_;
  Bitmap<int> tops_;

  /// Empty unless every stamp is indexed by this palette, and none has blended with another.
  Palette palette_;
  std::uint8_t clear_index_ = 0;
  /// The new tiles, one below another.
  std::vector<Rgba> colors_;
  std::vector<std::uint8_t> indices_;
  std::vector<std::vector<TilePart>> parts_;
  std::unordered_multimap<std::size_t, int> rows_by_hash_;
  std::map<Point, TileAnimation> animations_;
  bool cut_short_ = false;
};

}  // namespace sconce
