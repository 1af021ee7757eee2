#include "core/modes/pce/background.hpp"

#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

/// Follows whether the tiles seen so far could share one palette with their indices as they are.
class IndexKeeper {
 public:
  void add(const Picture& picture, Point pixel, Rgba shown_as, Point cell) {
    if (!picture.indexed() || picture.indices[pixel] >= palette_size) possible_ = false;
    if (!possible_) return;
    const int index = picture.indices[pixel];
    const Color9 color = Color9::from(shown_as);
    possible_ = used_[index].value_or(color) == color;
    used_[index] = color;
    if (first_ == nullptr) first_ = &picture;
    if (index == 0 && !zero_cell_) zero_cell_ = cell;
  }

  std::optional<TileColors> colors() const {
    if (!possible_ || first_ == nullptr) return std::nullopt;
    TileColors result{.kept_indices = true, .index_zero_cell = zero_cell_};
    for (std::size_t i = 0; i < used_.size(); ++i) {
      const bool listed = i < first_->palette.size() && first_->palette[i].visible();
      result.base[i] = used_[i].value_or(listed ? Color9::from(first_->palette[i]) : Color9{});
    }
    return result;
  }

 private:
  bool possible_ = true;
  const Picture* first_ = nullptr;
  std::array<std::optional<Color9>, palette_size> used_;
  std::optional<Point> zero_cell_;
};

/// Each tile counts once however often it is used, so that painting more of the same never shifts the colours.
TileColors fit_tiles(const TileArt& art, bool keep_indices, const Overrides& overrides) {
  Census census;
  IndexKeeper keeper;
  for (const LayerArt& layer : art.layers) {
    if (!layer.visible) continue;
    for (const UsedTile& used : used_tiles(art, layer)) {
      const Frames& frames = used.tile.tileset->frames;
      for (const Point p : Points(frames.bounds(used.tile.frame))) {
        if (!frames.picture->colors[p].visible()) continue;
        const Rgba color = overrides.applied(frames.picture->colors[p], linear_ramp);
        census.add(color);
        keeper.add(*frames.picture, p, color, used.first_cell);
      }
    }
  }
  if (const auto kept = keeper.colors(); kept && keep_indices) return *kept;
  TileColors result{.fit = fit_colors(census, tile_colors, linear_ramp, overrides.pins(census, {}, tile_colors)),
                    .overrides = overrides};
  std::ranges::copy(result.fit.colors, result.base.begin() + 1);
  return result;
}

}  // namespace

Colors TileColors::lit(const Shading& shading, int offset) const {
  Colors result = base;
  for (int index = 1; index < palette_size; ++index) result[index] = shading.shaded(base[index], offset);
  return result;
}

std::shared_ptr<const TileColors> tile_colors_of(const Stage& stage) {
  const bool keep_indices = stage.settings().is_on(settings::keep_indices);
  const Overrides overrides = overrides_of(stage.settings(), tile_overrides);
  return stage.memo->get({keep_indices ? "pce tile colours" : "pce refitted tile colours", stage.room->id, {}},
                         std::pair{stage.tiles, overrides},
                         [&] { return fit_tiles(stage.tiles, keep_indices, overrides); });
}

std::shared_ptr<const Bitmap<std::uint8_t>> screen_indices(const Stage& stage, Point screen) {
  // The colours are made anew whenever the tiles change, so they stand for both.
  const auto colors = tile_colors_of(stage);
  return stage.memo->get({"pce screen", stage.room->id, screen}, colors, [&] {
    stage.cache->report();
    const Rect area = Rect::cell(screen, screen_size);
    Bitmap<std::uint8_t> indices(screen_size);
    for (const LayerArt& layer : stage.tiles.layers) {
      if (!layer.visible) continue;
      for_each_tile_pixel(stage.tiles, layer, area, [&](Point at, const Tileset& tileset, Point from) {
        const Picture& picture = *tileset.frames.picture;
        if (!picture.colors[from].visible()) return;
        indices[at - area.origin()] =
            colors->kept_indices ? picture.indices[from]
                                 : 1 + colors->fit.slot(colors->overrides.applied(picture.colors[from], linear_ramp));
      });
    }
    return indices;
  });
}

Bitmap<int> CharacterSet::add(const Bitmap<std::uint8_t>& indices) {
  Bitmap<int> map(indices.bounds().cells(character_size).size());
  std::string pattern(character_size.area(), 0);
  for (const Point cell : Points(map.size())) {
    for (int y = 0; y < character_size.height; ++y) {
      std::copy_n(&indices[cell * character_size + Point{0, y}], character_size.width,
                  &pattern[y * character_size.width]);
    }
    const auto [entry, added] = numbers_.try_emplace(pattern, static_cast<int>(numbers_.size()));
    if (added) patterns.push_back(pattern);
    map[cell] = entry->second;
  }
  return map;
}

Characters characters_of(const Bitmap<std::uint8_t>& indices) {
  CharacterSet set;
  Bitmap<int> map = set.add(indices);
  return {std::move(set.patterns), std::move(map)};
}

}  // namespace sconce::pce
