#pragma once

#include "core/modes/pce/mask.hpp"
#include "core/scene/scene.hpp"

/// How actors become entries of the sprite table, and where their cells go in VRAM.
namespace sconce::pce {

/// An actor's 16x16 cells that touch the screen, in room pixels.
Rect cells_on_screen(const Pose& pose, Rect screen);

/// One entry of the sprite table: 1 or 2 cells wide, and 1, 2 or 4 high.
struct Piece {
  /// Its top-left corner, in room pixels.
  Point corner;
  /// In cells of the unflipped frame.
  Rect art;
};

/// The fewest entries that cover what the screen shows of an actor, from left to right on each line.
std::vector<Piece> still_pieces(const Pose& pose, Rect screen);
/// An entry for each cell, so that those that leave the screen can be left out one by one.
std::vector<Piece> moving_pieces(const Pose& pose);

/// Sprite cells, packed downward from the sprite table at the top of VRAM. Equal pieces are kept once.
class SpriteMemory {
 public:
  /// The piece's address in words. It is negative once VRAM has overflowed.
  int place(const std::shared_ptr<const MaskedFrame>& frame, int layer, Rect art);

  int words() const { return static_cast<int>(cells_.size() - table_cells) * sprite_cell_words; }
  int first_address() const { return vram_words - static_cast<int>(cells_.size()) * sprite_cell_words; }
  /// From `first_address()` up to the sprite table.
  std::string bytes() const;

 private:
  static constexpr std::size_t table_cells = 4;
  int allocate(const std::vector<std::string>& block);

  /// From the top of VRAM down. A free one is empty.
  std::vector<std::string> cells_{table_cells, "taken"};
  std::size_t first_free_ = table_cells;
  std::map<std::vector<std::string>, int> by_content_;
  std::map<std::tuple<std::shared_ptr<const MaskedFrame>, int, Point, Point>, int> by_source_;
};

}  // namespace sconce::pce
