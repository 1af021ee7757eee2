#include "core/modes/md/vram.hpp"

#include <unordered_set>

#include "core/modes/bytes.hpp"

namespace sconce::md {
namespace {

constexpr int flip_x_bit = 1 << 11;
constexpr int flip_y_bit = 1 << 12;

Pattern flipped(const Pattern& pattern, int flips) {
  Pattern result;
  for (const Point p : Points(cell_size)) {
    const Point from = unflipped(p, cell_size, (flips & flip_x_bit) != 0, (flips & flip_y_bit) != 0);
    result[p.y * cell_size.width + p.x] = pattern[from.y * cell_size.width + from.x];
  }
  return result;
}

PlaneCensus take_census(const Setup& setup, const ArtCache& cache) {
  TileBank bank;
  PlaneCensus census;
  std::unordered_set<const ArtCell*> seen;
  for (const Plane plane : planes_in_use(setup)) {
    const Size size = cells_of(setup, plane);
    for (int top = 0; top < size.height; top += 32) {
      cache.report();
      const Rect band = Rect{0, top, size.width, 32} & Rect::of(size);
      const Bitmap<const ArtCell*> art = setup.planes.art->read(plane, band);
      for (const Point p : Points(band.size())) {
        if (!seen.insert(art[p]).second) continue;
        bank.number_of(art[p]->pattern);
        census.first_uses.resize(bank.tiles().size(), p + band.origin());
        if (art[p]->stacked && !census.first_stacked) census.first_stacked = p + band.origin();
      }
    }
  }
  return census;
}

}  // namespace

int TileBank::number_of(const Pattern& pattern) {
  for (const int flips : {0, flip_x_bit, flip_y_bit, flip_x_bit | flip_y_bit}) {
    if (const auto found = numbers_.find(flipped(pattern, flips)); found != numbers_.end())
      return found->second | flips;
  }
  tiles_.push_back(pattern);
  return numbers_[pattern] = static_cast<int>(tiles_.size()) - 1;
}

Bitmap<std::uint16_t> TileBank::map_of(const Planes& planes, Plane plane, Size cells) {
  Bitmap<std::uint16_t> words(cells);
  std::vector<PlaneCell> row(cells.width);
  for (int y = 0; y < cells.height; ++y) {
    planes.read_row(plane, {0, y}, row);
    std::ranges::transform(row, words.row(y), [&](const PlaneCell& cell) {
      const auto [known, added] = by_cell_.try_emplace(cell.art);
      if (added) known->second = number_of(cell.art->pattern);
      return static_cast<std::uint16_t>(int{cell.high} << 15 | cell.art->line << 13 | known->second);
    });
  }
  return words;
}

Size cells_of(const Setup& setup, Plane plane) {
  return plane == Window ? Rect::of(setup.screen).cells(cell_size).size() : setup.planes.cells;
}

std::vector<Plane> planes_in_use(const Setup& setup) {
  return {all_planes.begin(), all_planes.end() - int{setup.planes.window == Point{}}};
}

std::vector<Pattern> sprite_tiles(const Bitmap<Dot>& dots, Rect piece) {
  std::vector<Pattern> tiles;
  for (int x = piece.x; x < piece.right(); x += cell_size.width) {
    for (int y = piece.y; y < piece.bottom(); y += cell_size.height)
      std::ranges::transform(dots.cropped(Rect::at({x, y}, cell_size)).values(), tiles.emplace_back().begin(),
                             color_of);
  }
  return tiles;
}

std::string tile_bytes(std::span<const Pattern> tiles) {
  std::string bytes;
  for (const Pattern& tile : tiles) {
    for (std::size_t i = 0; i < tile.size(); i += 2) bytes += static_cast<char>(tile[i] << 4 | tile[i + 1]);
  }
  return bytes;
}

std::string word_bytes(std::span<const std::uint16_t> words) {
  BigBytes bytes;
  for (const std::uint16_t word : words) bytes.word(word);
  return bytes.text();
}

std::string cram_bytes(const RoomColors& colors) {
  BigBytes bytes;
  for (const Color9 color : colors.cram) bytes.word(cram_word(color));
  return bytes.text();
}

std::shared_ptr<const PlaneCensus> plane_census(const Scene& scene) {
  const auto setup = setup_of(scene);
  return scene.stage->memo->get(slot_of("md census", *scene.stage),
                                std::tuple{setup->planes.art, setup->screen, planes_in_use(*setup)},
                                [&] { return take_census(*setup, *scene.stage->cache); });
}

VramUse vram_use(const Scene& scene) {
  const auto setup = setup_of(scene);
  const auto census = plane_census(scene);
  VramUse use{.plane_tiles = static_cast<int>(census->first_uses.size()),
              .limit = free_tiles - (setup->planes.window != Point{} ? window_map_tiles : 0)};
  const auto tiles_in = [](const std::vector<Rect>& pieces) { return static_cast<int>(cells_in(pieces)); };
  for (std::size_t i = 0; i < scene.poses.size(); ++i) {
    int largest = 0;
    for (const Point frame : frames_of_actor(scene, i))
      largest = std::max(largest, tiles_in(setup->frame(*scene.poses[i].sheet, frame).pieces));
    use.sprite_tiles += largest;
  }
  for (const auto& patch : setup->operators) use.sprite_tiles += tiles_in(patch->pieces);
  if (use.total() > use.limit)
    use.first_over = Rect::cell(census->first_uses[std::max(0, use.limit - use.sprite_tiles)], cell_size);
  return use;
}

}  // namespace sconce::md
