#include "core/modes/pce/sprite_table.hpp"

#include <bit>

#include "core/modes/pce/patterns.hpp"

namespace sconce::pce {
namespace {

/// A frame is padded to whole cells on its right and bottom, and the padding flips with it.
Rect padded_bounds(const Pose& pose) {
  const Size padded = Rect::of(pose.bounds.size()).cells(sprite_cell).pixels(sprite_cell).size();
  return Rect::at({pose.flip_x ? pose.bounds.right() - padded.width : pose.bounds.x,
                   pose.flip_y ? pose.bounds.bottom() - padded.height : pose.bounds.y},
                  padded);
}

std::vector<Piece> cut_into_pieces(const Pose& pose, Rect shown, Size largest) {
  const Rect padded = padded_bounds(pose);
  const Size all = Rect::of(padded.size()).cells(sprite_cell).size();
  const Rect cells = shown.moved(Point{} - padded.origin()).cells(sprite_cell);
  std::vector<Piece> pieces;
  for (int y = cells.y, height = 0; y < cells.bottom(); y += height) {
    height = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::min(largest.height, cells.bottom() - y))));
    for (int x = cells.x; x < cells.right(); x += largest.width) {
      const Rect piece = Rect::at({x, y}, {largest.width, height}) & cells;
      pieces.push_back({padded.origin() + piece.origin() * sprite_cell,
                        Rect::spanning(unflipped(piece.origin(), all, pose.flip_x, pose.flip_y),
                                       unflipped(piece.last(), all, pose.flip_x, pose.flip_y))});
    }
  }
  return pieces;
}

}  // namespace

Rect cells_on_screen(const Pose& pose, Rect screen) {
  const Rect padded = padded_bounds(pose);
  const Point origin = padded.origin();
  return (padded & screen).moved(Point{} - origin).cells(sprite_cell).pixels(sprite_cell).moved(origin);
}

std::vector<Piece> still_pieces(const Pose& pose, Rect screen) {
  return cut_into_pieces(pose, cells_on_screen(pose, screen), {2, 4});
}

std::vector<Piece> moving_pieces(const Pose& pose) { return cut_into_pieces(pose, padded_bounds(pose), {1, 1}); }

int SpriteMemory::place(const std::shared_ptr<const MaskedFrame>& frame, int layer, Rect art) {
  const auto [source, is_new] = by_source_.try_emplace({frame, layer, art.origin(), art.last()});
  if (!is_new) return source->second;
  // The chip finds the cell below at the next address but one, however wide the sprite is.
  std::vector<std::string> block(2 * (art.height - 1) + art.width);
  for (const Point cell : Points(art.size()))
    block[2 * cell.y + cell.x] = sprite_cell_bytes(*frame, layer, art.origin() + cell);
  const auto [content, added] = by_content_.try_emplace(block);
  if (added) content->second = allocate(block);
  return source->second = content->second;
}

int SpriteMemory::allocate(const std::vector<std::string>& block) {
  // A sprite's size decides some low bits of its address, which must be clear.
  std::size_t taken_bits = 0;
  for (std::size_t i = 0; i < block.size(); ++i) taken_bits |= block[i].empty() ? 0 : i;
  const auto fits = [&](std::size_t depth) {
    if ((depth & taken_bits) != taken_bits) return false;
    for (std::size_t i = 0; i < block.size(); ++i) {
      if (!block[i].empty() && depth - i < cells_.size() && !cells_[depth - i].empty()) return false;
    }
    return true;
  };
  while (first_free_ < cells_.size() && !cells_[first_free_].empty()) ++first_free_;
  std::size_t depth = first_free_;
  while (!fits(depth)) ++depth;
  cells_.resize(std::max(cells_.size(), depth + 1));
  for (std::size_t i = 0; i < block.size(); ++i) {
    if (!block[i].empty()) cells_[depth - i] = block[i];
  }
  return vram_words - static_cast<int>(depth + 1) * sprite_cell_words;
}

std::string SpriteMemory::bytes() const {
  std::string bytes;
  for (std::size_t depth = cells_.size() - 1; depth >= table_cells; --depth)
    bytes += cells_[depth].empty() ? std::string(2 * sprite_cell_words, 0) : cells_[depth];
  return bytes;
}

}  // namespace sconce::pce
