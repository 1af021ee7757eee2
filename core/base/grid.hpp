#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "core/base/image.hpp"
#include "core/base/shared.hpp"

namespace sconce {

/// 0 is an empty cell. What other values mean is up to the layer.
using Cell = std::uint32_t;

/// A sparse plane of cells. It has no size, so paint outlives a change in the size of the art under it.
/// Copies share their chunks, and an edit costs what it touches.
class Grid {
 public:
  /// How often a value occurs, and where it first does in reading order.
  struct Use {
    Cell value = 0;
    Point first;
    std::int64_t count = 0;

    bool operator==(const Use&) const = default;
  };

  Cell at(Point p) const;
  Bitmap<Cell> read(Rect area) const;
  void set(Point p, Cell value) { fill({p.x, p.y, 1, 1}, value); }
  void fill(Rect area, Cell value);
  void write_row(Point start, std::span<const Cell> values);

  bool empty() const { return chunks_->empty(); }
  /// Calls `visit(start, length, value)` for each longest run of equal, non-empty cells, in reading order.
  void for_each_run(const std::function<void(Point, int, Cell)>& visit) const;
  /// Each value but 0 within `area`, from the lowest. Only the parts edited since the last call are counted again.
  std::vector<Use> tally(Rect area) const;
  /// The memory that this grid holds and `other` does not.
  std::size_t bytes_apart_from(const Grid& other) const;
  /// The memory that a grid would take with these runs, each one row high, filled.
  static std::int64_t bytes_to_hold(std::vector<Rect> runs);

  bool operator==(const Grid& other) const { return chunks_ == other.chunks_; }

 private:
  static constexpr Size chunk_size{32, 32};
  /// A chunk with no filled cell is removed, so that equal grids are stored alike.
  struct Chunk {
    std::array<Cell, 32 * 32> cells{};
    int filled = 0;
    bool operator==(const Chunk&) const = default;
  };
  /// Row, then column: the map is in reading order.
  using Key = std::pair<int, int>;

  template <class Source>
  void write(Rect area, const Source& source);

  /// The tally of one block of chunks, made when first asked for. Copies share it until the block is edited.
  struct Summary;
  static constexpr Size block_size{128, 128};
  std::vector<Use> count_values(Rect area) const;

  Shared<std::map<Key, Shared<Chunk>>> chunks_;
  Shared<std::map<Key, std::shared_ptr<Summary>>> summaries_;
};

}  // namespace sconce
