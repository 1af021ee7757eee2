#include "core/scene/tile_art.hpp"

#include "core/base/parallel.hpp"

namespace sconce {
namespace {

/// Calls `visit(tile, animation)` for each animated tile that the layer uses.
template <class Visit>
void for_each_animated_tile(const TileArt& art, const LayerArt& layer, Visit visit) {
  if (std::ranges::none_of(*layer.tilesets, [](const Tileset& tileset) { return tileset.animations != nullptr; }))
    return;
  for (const Grid::Use& use : layer.tiles.tally(art.whole().cells(art.tile))) {
    const auto tile = find_tile(*layer.tilesets, use.value);
    if (const TileAnimation* animation = tile ? tile->tileset->animation_of(tile->named) : nullptr)
      visit(*tile, *animation);
  }
}

void draw_tile(const Tile& tile, Rect place, Rect clip, Point corner, Image& out) {
  const Image& colors = tile.tileset->frames.picture->colors;
  for_each_tile_row(tile, place, clip, [&](Point start, int length, Point from, Point step) {
    const Rgba* source = &colors[from];
    const std::ptrdiff_t stride = step.x + std::ptrdiff_t{step.y} * colors.size().width;
    Rgba* row = &out[start - corner];
    for (int x = 0; x < length; ++x) row[x] = over(source[x * stride], row[x]);
  });
}

}  // namespace

std::int64_t TileAnimation::length() const {
  std::int64_t sum = 0;
  for (const Step& step : steps) sum += step.milliseconds;
  return sum;
}

int TileAnimation::step_at(std::int64_t milliseconds) const {
  int step = 0;
  for (std::int64_t left = milliseconds % length(); left >= steps[step].milliseconds; ++step)
    left -= steps[step].milliseconds;
  return step;
}

const TileAnimation* Tileset::animation_of(Point frame) const {
  if (!animations) return nullptr;
  const auto found = animations->find(frame);
  return found == animations->end() ? nullptr : &found->second;
}

std::optional<Tile> find_tile(const std::vector<Tileset>& tilesets, Cell cell) {
  const Cell number = cell & tiled::number_bits;
  const auto after = std::ranges::upper_bound(tilesets, number, {}, &Tileset::first_number);
  if (after == tilesets.begin()) return std::nullopt;
  const Tileset& tileset = *(after - 1);
  const auto local = static_cast<int>(number - tileset.first_number);
  const Point frame{local % tileset.stride, local / tileset.stride};
  if (!tileset.frames.has(frame)) return std::nullopt;
  Tile tile{&tileset, frame, cell & ~tiled::number_bits, frame};
  if (const TileAnimation* animation = tileset.animation_of(frame)) {
    const auto step = tileset.steps.find(frame);
    tile.frame = animation->steps[step == tileset.steps.end() ? 0 : step->second].frame;
  }
  return tile;
}

TileExcerpt::TileExcerpt(const TileArt& art, Rect area) : shown(area & art.bounds()), tile(art.tile) {
  for (std::size_t i = 0; i < art.layers.size() && !shown.empty(); ++i) {
    const LayerArt& layer = art.layers[i];
    if (!layer.visible && !layer.marks) continue;
    Bitmap<Cell> tiles = layer.tiles.read(shown.cells(tile));
    if (std::ranges::any_of(tiles.values(), [](Cell cell) { return cell != 0; }))
      layers.push_back({i, layer.visible, std::move(tiles), layer.tilesets});
  }
}

std::vector<UsedTile> used_tiles(const TileArt& art, const LayerArt& layer) {
  std::map<std::tuple<const Tileset*, int, int>, UsedTile> by_tile;
  for (const Grid::Use& use : layer.tiles.tally(art.cells())) {
    const auto tile = find_tile(*layer.tilesets, use.value);
    if (!tile) continue;
    const auto add = [&](Point frame) {
      UsedTile& used =
          by_tile.try_emplace({tile->tileset, frame.y, frame.x}, Tile{tile->tileset, frame, 0, frame}, use.first)
              .first->second;
      if (std::pair(use.first.y, use.first.x) < std::pair(used.first_cell.y, used.first_cell.x))
        used.first_cell = use.first;
      used.uses += use.count;
    };
    if (const TileAnimation* animation = tile->tileset->animation_of(tile->named)) {
      for (const TileAnimation::Step& step : animation->steps) add(step.frame);
    } else {
      add(tile->frame);
    }
  }
  std::vector<UsedTile> used;
  used.reserve(by_tile.size());
  for (const auto& [key, entry] : by_tile) used.push_back(entry);
  return used;
}

bool is_animated(const TileArt& art, const LayerArt& layer) {
  bool animated = false;
  for_each_animated_tile(art, layer, [&](const Tile&, const TileAnimation& animation) {
    animated = animated || animation.steps.size() > 1;
  });
  return animated;
}

std::optional<TileArt> tiles_at_tick(const TileArt& art, int tick) {
  std::optional<TileArt> result;
  for (std::size_t i = 0; i < art.layers.size(); ++i) {
    const LayerArt& layer = art.layers[i];
    if (!layer.visible) continue;
    for_each_animated_tile(art, layer, [&](const Tile& tile, const TileAnimation& animation) {
      const int step = animation.step_at(std::int64_t{tick} * 1000 / 60);
      if (animation.steps[step].frame == tile.frame) return;
      if (!result) result = art;
      result->layers[i].tilesets.edit()[tile.tileset - layer.tilesets->data()].steps[tile.named] = step;
    });
  }
  return result;
}

void draw_tiles(const TileArt& art, Rect area, Image& out, bool as_in_tiled) {
  out.reshape(area.size());
  for_each_strip(area.height, 256, threads_for(area.size().area() / 8), [&](Strip strip) {
    const Rect rows{area.x, area.y + strip.top, area.width, strip.bottom - strip.top};
    std::fill_n(out.row(strip.top), rows.size().area(), Rgba{});
    for (const LayerArt& layer : art.layers) {
      if (!layer.visible && !(as_in_tiled && layer.shown_as_data)) continue;
      for_each_tile(art, layer, rows & (as_in_tiled && layer.linked ? art.whole() : art.bounds()),
                    [&](const Tile& tile, Rect place, Rect clip) { draw_tile(tile, place, clip, area.origin(), out); });
    }
  });
}

}  // namespace sconce
