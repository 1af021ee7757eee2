#include "core/modes/md/operators.hpp"

#include <bit>

#include "core/modes/md/room_colors.hpp"
#include "core/modes/md/settings.hpp"
#include "core/paint/shapes.hpp"

namespace sconce::md {
namespace {

constexpr int side = largest_sprite.width;

/// The pixels that are still to be covered, a bit each, with a clear margin all round.
class Remaining {
 public:
  explicit Remaining(Size size) : words_({(size.width + 3 * side) / 32 + 1, size.height + side}) {}

  void set(Point p) { words_[{(p.x + side) / 32, p.y}] |= 1U << (p.x + side) % 32; }
  /// 32 pixels from `p` on.
  std::uint32_t window(Point p) const {
    const std::uint32_t* word = &words_[{(p.x + side) / 32, p.y}];
    return static_cast<std::uint32_t>((std::uint64_t{word[1]} << 32 | word[0]) >> (p.x + side) % 32);
  }
  /// Clears a sprite's worth, and gives the bounds of what was there.
  Rect take(Point corner) {
    Rect taken;
    for (int y = corner.y; y < corner.y + side; ++y) {
      const std::uint32_t bits = window({corner.x, y});
      if (bits != 0)
        taken =
            taken | Rect::spanning({corner.x + std::countr_zero(bits), y}, {corner.x + 31 - std::countl_zero(bits), y});
      const std::uint64_t mask = std::uint64_t{bits} << (corner.x + side) % 32;
      std::uint32_t* word = &words_[{(corner.x + side) / 32, y}];
      word[0] &= ~static_cast<std::uint32_t>(mask);
      word[1] &= ~static_cast<std::uint32_t>(mask >> 32);
    }
    return taken;
  }

 private:
  Bitmap<std::uint32_t> words_;
};

/// Sweeps from the top. The first pixel left must be in a sprite's top row, so only its place across is open.
std::vector<Rect> sweep(Remaining left, Size size, bool from_the_edge) {
  std::vector<Rect> pieces;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; x += side) {
      const std::uint32_t bits = left.window({x, y});
      if (bits == 0) continue;
      const int first = x + std::countr_zero(bits);
      std::pair best{0, 0};
      for (int start = first; start > first - side; --start) {
        int covered = 0;
        bool touches_edge = false;
        for (int row = y; row < y + side; ++row) {
          covered += std::popcount(left.window({start, row}));
          touches_edge = touches_edge || (left.window({start, row}) & 1) != 0;
        }
        // Covering the most can strand a sliver to the left, so the other way starts as far left as there is paint.
        best = std::max(best, from_the_edge ? std::pair{touches_edge ? side + first - start : 0, start}
                                            : std::pair{covered, start});
      }
      pieces.push_back(left.take({best.second, y}));
      x -= side;
    }
  }
  return pieces;
}

/// One of the eight ways to turn and mirror a picture.
struct Turn {
  Size size;
  int number = 0;

  bool swaps() const { return (number & 4) != 0; }
  Point mirrored(Point p) const { return unflipped(p, size, (number & 1) != 0, (number & 2) != 0); }
  Point swapped(Point p) const { return swaps() ? Point{p.y, p.x} : p; }
  Size turned_size() const { return swaps() ? Size{size.height, size.width} : size; }
};

OperatorPatch make_patch(Point origin, Bitmap<Dot> dots) {
  std::vector<Rect> pieces = cover_with_sprites(dots);
  return {origin, std::move(dots), std::move(pieces)};
}

std::vector<std::shared_ptr<const OperatorPatch>> find_patches(const Stage& stage, const Grid& paint, Rect room) {
  Grid blocks;
  paint.for_each_run([&](Point start, int length, Cell /*value*/) {
    // Blocks that meet at a corner can share a sprite, so each also claims its right-hand neighbour.
    const Rect touched = (Rect{start.x, start.y, length, 1} & room).cells(largest_sprite);
    if (!touched.empty()) blocks.fill({touched.x, touched.y, touched.width + 1, 1}, 1);
  });
  std::vector<std::shared_ptr<const OperatorPatch>> patches;
  Grid(blocks).for_each_run([&](Point seed, int /*length*/, Cell /*value*/) {
    if (blocks.at(seed) == 0) return;
    const Shape group =
        flood_shape([&](Point p) { return blocks.at(p); }, {0, 0, room.width / side + 2, room.height / side + 1}, seed);
    Rect bounds;
    for (const Rect run : group) bounds = bounds | run;
    // Rounding a piece up to whole cells can take it past the last block.
    const Rect area = Rect{bounds.x, bounds.y, bounds.width, bounds.height + 1}.pixels(largest_sprite);
    Bitmap<Dot> dots(area.size());
    for (const Rect run : group) {
      blocks.fill(run, 0);
      const Rect part = run.pixels(largest_sprite) & room;
      const Bitmap<Cell> values = paint.read(part);
      for (const Point p : Points(part.size())) {
        if (values[p] != 0) dots[p + part.origin() - area.origin()] = settings::operator_dot(values[p]);
      }
    }
    patches.push_back(stage.memo->get(slot_of("md operator patch", stage, seed), std::pair{area, dots},
                                      [&] { return make_patch(area.origin(), dots); }));
  });
  return patches;
}

}  // namespace

std::int64_t cells_in(const std::vector<Rect>& pieces) {
  std::int64_t cells = 0;
  for (const Rect piece : pieces) cells += piece.size().area() / cell_size.area();
  return cells;
}

std::vector<Rect> cover_with_sprites(const Bitmap<Dot>& dots) {
  std::vector<Point> painted;
  for (const Point p : Points(dots.size())) {
    if (dots[p] != 0) painted.push_back(p);
  }
  // Far past the console's budget, a sprite more or less is not worth the wait.
  constexpr std::size_t most_for_every_turn = 80 * side * side;
  std::optional<std::vector<Rect>> best;
  for (Turn turn{dots.size()}; turn.number < (painted.size() > most_for_every_turn ? 1 : 8); ++turn.number) {
    Remaining all(turn.turned_size());
    for (const Point p : painted) all.set(turn.swapped(turn.mirrored(p)));
    for (const bool from_the_edge : {false, true}) {
      std::vector<Rect> pieces = sweep(all, turn.turned_size(), from_the_edge);
      for (Rect& piece : pieces) {
        piece = Rect::spanning(turn.mirrored(turn.swapped(piece.origin())), turn.mirrored(turn.swapped(piece.last())));
        piece = Rect::of(piece.size()).cells(cell_size).pixels(cell_size).moved(piece.origin());
      }
      if (!best || std::pair{pieces.size(), cells_in(pieces)} < std::pair{best->size(), cells_in(*best)})
        best = std::move(pieces);
    }
  }
  return *best;
}

std::vector<std::shared_ptr<const OperatorPatch>> operator_patches(const Stage& stage) {
  const Grid paint = painted_grid(stage.room->painted, settings::room_operator_layer.key);
  const Rect room = stage.tiles.bounds() & Rect{0, 0, longest_room, longest_room};
  return *stage.memo->get(slot_of("md operators", stage), std::pair{paint, room},
                          [&] { return find_patches(stage, paint, room); });
}

}  // namespace sconce::md
