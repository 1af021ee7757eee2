#include "core/modes/pce/background.hpp"

#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

/// Follows whether the tiles seen so far could share one palette with their indices as they are.
class IndexKeeper {
 public:
  void add(const Picture& picture, Point pixel, Rgba shown_as, Rect tile) {
    if (!picture.indexed() || picture.indices[pixel] >= palette_size) possible_ = false;
    if (!possible_) return;
    const int index = picture.indices[pixel];
    const Color9 color = Color9::from(shown_as);
    possible_ = used_[index].value_or(color) == color;
    used_[index] = color;
    if (first_ == nullptr) first_ = &picture;
    if (index == 0 && !zero_tile_) zero_tile_ = {&picture, tile};
  }

  std::optional<TileColors> colors() const {
    if (!possible_ || first_ == nullptr) return std::nullopt;
    TileColors result{.kept_indices = true, .index_zero_tile = zero_tile_};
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
  std::optional<PicturePart> zero_tile_;
};

TileColors fit_tiles(std::span<const PictureTiles> pictures, bool keep_indices, const Overrides& overrides) {
  Census census;
  IndexKeeper keeper;
  for (const auto& [picture, tiles] : pictures) {
    for (const Rect tile : tiles) {
      for (const Point p : Points(tile)) {
        if (!picture->colors[p].visible()) continue;
        const Rgba color = overrides.applied(picture->colors[p], linear_ramp);
        census.add(color);
        keeper.add(*picture, p, color, tile);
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
  const TilesInUse tiles = tiles_in_use(stage);
  return stage.memo->get({keep_indices ? "pce tile colours" : "pce refitted tile colours", stage.room->id, {}},
                         std::tuple{tiles, overrides}, [&] { return fit_tiles(*tiles, keep_indices, overrides); });
}

std::shared_ptr<const Bitmap<std::uint8_t>> screen_indices(const Stage& stage, Point screen) {
  const auto colors = tile_colors_of(stage);
  const Rect area = Rect::cell(screen, screen_size);
  return stage.memo->get(
      {"pce screen", stage.room->id, screen}, std::pair{colors, TileExcerpt(stage.tiles, area)}, [&] {
        stage.cache->report();
        Bitmap<std::uint8_t> indices(screen_size);
        for (const LayerArt& layer : stage.tiles.layers) {
          if (!layer.visible) continue;
          for_each_tile_pixel(stage.tiles, layer, area, [&](Point at, const Tileset& tileset, Point from) {
            const Picture& picture = *tileset.frames.picture;
            if (!picture.colors[from].visible()) return;
            indices[at - area.origin()] =
                colors->kept_indices
                    ? picture.indices[from]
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
