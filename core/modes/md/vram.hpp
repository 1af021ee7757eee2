#pragma once

#include "core/modes/md/screen.hpp"

/// Planes and sprites as the tiles and words that the console loads.
namespace sconce::md {

/// Tiles in the order that they are loaded. Tile 0 is blank.
class TileBank {
 public:
  TileBank() { number_of(Pattern{}); }

  /// A tile that equals it, as it is or flipped, is used again. The result is the low 13 bits of a map word.
  int number_of(const Pattern& pattern);
  /// The plane's cells as map words. Past 2,048 tiles the numbers no longer fit, so check `tiles()` first.
  Bitmap<std::uint16_t> map_of(const Planes& planes, Plane plane, Size cells);
  const std::vector<Pattern>& tiles() const { return tiles_; }

 private:
  std::vector<Pattern> tiles_;
  std::map<Pattern, int> numbers_;
  std::unordered_map<const ArtCell*, int> by_cell_;
};

/// A plane's size in cells: the screen's for the window.
Size cells_of(const Setup& setup, Plane plane);
/// Planes A and B, and the window if it is on.
std::vector<Plane> planes_in_use(const Setup& setup);

/// A sprite's tiles, down each column and then across.
std::vector<Pattern> sprite_tiles(const Bitmap<Dot>& dots, Rect piece);

/// 32 bytes for each, with the left pixel in the high nibble.
std::string tile_bytes(std::span<const Pattern> tiles);
/// Big-endian.
std::string word_bytes(std::span<const std::uint16_t> words);
std::string cram_bytes(const RoomColors& colors);

/// What one pass over every cell of a room finds.
struct PlaneCensus {
  /// The cell at which each different tile first appears.
  std::vector<Point> first_uses{{}};
  std::optional<Point> first_stacked;
};

std::shared_ptr<const PlaneCensus> plane_census(const Scene& scene);

struct VramUse {
  int plane_tiles = 0;
  /// One frame for each actor, as games load them, and the room's operators.
  int sprite_tiles = 0;
  int limit = 0;
  /// The first cell that brings a tile past the limit, in room pixels.
  std::optional<Rect> first_over;

  int total() const { return plane_tiles + sprite_tiles; }
};

/// The room is no longer than `longest_room`.
VramUse vram_use(const Scene& scene);

}  // namespace sconce::md
