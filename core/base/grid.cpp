#include "core/base/grid.hpp"

#include <mutex>
#include <unordered_map>

namespace sconce {
namespace {

class UseCounter {
 public:
  void add(const Grid::Use& use) {
    const auto [entry, added] = uses_.try_emplace(use.value, use);
    if (added) return;
    Grid::Use& sum = entry->second;
    sum.count += use.count;
    if (std::pair(use.first.y, use.first.x) < std::pair(sum.first.y, sum.first.x)) sum.first = use.first;
  }

  std::vector<Grid::Use> sorted() const {
    std::vector<Grid::Use> list;
    list.reserve(uses_.size());
    for (const auto& [value, use] : uses_) list.push_back(use);
    std::ranges::sort(list, {}, &Grid::Use::value);
    return list;
  }

 private:
  std::unordered_map<Cell, Grid::Use> uses_;
};

}  // namespace

struct Grid::Summary {
  std::mutex mutex;
  /// The part of the block that `uses` is for.
  Rect area;
  std::vector<Use> uses;
};

Cell Grid::at(Point p) const {
  const Point place = p / chunk_size;
  const auto found = chunks_->find({place.y, place.x});
  if (found == chunks_->end()) return 0;
  const Point local = p - place * chunk_size;
  return found->second->cells[local.y * chunk_size.width + local.x];
}

Bitmap<Cell> Grid::read(Rect area) const {
  Bitmap<Cell> result(area.size());
  for (const Point place : Points(area.cells(chunk_size))) {
    const auto found = chunks_->find({place.y, place.x});
    if (found == chunks_->end()) continue;
    const Rect chunk = Rect::cell(place, chunk_size);
    const Rect part = chunk & area;
    for (int y = part.y; y < part.bottom(); ++y) {
      std::copy_n(&found->second->cells[(y - chunk.y) * chunk.width + part.x - chunk.x], part.width,
                  result.row(y - area.y) + (part.x - area.x));
    }
  }
  return result;
}

template <class Source>
void Grid::write(Rect area, const Source& source) {
  auto& chunks = chunks_.edit();
  for (const Point place : Points(area.cells(chunk_size))) {
    const auto entry = chunks.try_emplace({place.y, place.x}).first;
    Chunk& chunk = entry->second.edit();
    const Rect bounds = Rect::cell(place, chunk_size);
    for (const Point p : Points(bounds & area)) {
      Cell& cell = chunk.cells[(p.y - bounds.y) * bounds.width + p.x - bounds.x];
      const Cell value = source(p);
      chunk.filled += int{value != 0} - int{cell != 0};
      cell = value;
    }
    if (chunk.filled == 0) chunks.erase(entry);
  }
  for (const Point block : Points(area.cells(block_size))) {
    std::shared_ptr<Summary>& summary = summaries_.edit()[{block.y, block.x}];
    if (summary.use_count() != 1) summary = std::make_shared<Summary>();
    summary->area = {};
  }
}

void Grid::fill(Rect area, Cell value) {
  write(area, [value](Point) { return value; });
}

void Grid::write_row(Point start, std::span<const Cell> values) {
  write({start.x, start.y, static_cast<int>(values.size()), 1}, [&](Point p) { return values[p.x - start.x]; });
}

void Grid::for_each_run(const std::function<void(Point, int, Cell)>& visit) const {
  Point start;
  int length = 0;
  Cell value = 0;
  const auto extend = [&](Point p, Cell cell) {
    if (cell == value && p == Point{start.x + length, start.y}) {
      ++length;
      return;
    }
    if (value != 0) visit(start, length, value);
    start = p;
    length = 1;
    value = cell;
  };
  for (auto band = chunks_->begin(); band != chunks_->end();) {
    const auto band_end =
        std::find_if(band, chunks_->end(), [&](const auto& c) { return c.first.first != band->first.first; });
    for (int y = 0; y < chunk_size.height; ++y) {
      for (auto chunk = band; chunk != band_end; ++chunk) {
        const Point origin = Point{chunk->first.second, chunk->first.first} * chunk_size;
        const Cell* row = &chunk->second->cells[y * chunk_size.width];
        for (int x = 0; x < chunk_size.width; ++x) extend(origin + Point{x, y}, row[x]);
      }
    }
    band = band_end;
  }
  if (value != 0) visit(start, length, value);
}

std::vector<Grid::Use> Grid::count_values(Rect area) const {
  const Bitmap<Cell> cells = read(area);
  UseCounter counter;
  for (int y = 0; y < area.height; ++y) {
    const Cell* row = cells.row(y);
    for (int x = 0, end = 0; x < area.width; x = end) {
      while (end < area.width && row[end] == row[x]) ++end;
      if (row[x] != 0) counter.add({row[x], area.origin() + Point{x, y}, end - x});
    }
  }
  return counter.sorted();
}

std::vector<Grid::Use> Grid::tally(Rect area) const {
  UseCounter counter;
  for (const auto& [key, summary] : *summaries_) {
    const Rect part = Rect::cell({key.second, key.first}, block_size) & area;
    if (part.empty()) continue;
    const std::scoped_lock lock(summary->mutex);
    if (summary->area != part) {
      summary->uses = count_values(part);
      summary->area = part;
    }
    for (const Use& use : summary->uses) counter.add(use);
  }
  return counter.sorted();
}

std::size_t Grid::bytes_apart_from(const Grid& other) const {
  if (chunks_.shares(other.chunks_)) return 0;
  constexpr std::size_t map_node_bytes = 64;
  std::size_t bytes = chunks_->size() * map_node_bytes;
  for (const auto& [key, chunk] : *chunks_) {
    const auto found = other.chunks_->find(key);
    if (found == other.chunks_->end() || !found->second.shares(chunk)) bytes += sizeof(Chunk);
  }
  return bytes;
}

std::int64_t Grid::bytes_to_hold(std::vector<Rect> runs) {
  for (Rect& run : runs) run = run.cells(chunk_size);
  std::ranges::sort(runs, {}, [](Rect run) { return Key{run.y, run.x}; });
  std::int64_t chunks = 0;
  Point counted_to{0, -1};
  for (const Rect run : runs) {
    const int left = run.y == counted_to.y ? std::max(run.x, counted_to.x) : run.x;
    chunks += std::max(0, run.right() - left);
    counted_to = {std::max(left, run.right()), run.y};
  }
  return chunks * static_cast<std::int64_t>(sizeof(Chunk));
}

}  // namespace sconce
