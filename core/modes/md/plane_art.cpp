#include "core/modes/md/plane_art.hpp"

#include <bit>

namespace sconce::md {

PlaneArt::PlaneArt(TileArt art, std::vector<LayerRole> roles, std::shared_ptr<const RoomColors> colors,
                   std::shared_ptr<const Known> known)
    : art_(std::move(art)), roles_(std::move(roles)), colors_(std::move(colors)), known_(std::move(known)) {
  for (const auto kind : {LayerRole::Kind::Art, LayerRole::Kind::HighArt, LayerRole::Kind::Marker}) {
    for (std::size_t i = 0; i < roles_.size(); ++i) {
      if (roles_[i].kind == kind && (art_.layers[i].visible || kind == LayerRole::Kind::Marker))
        layers_[roles_[i].plane].push_back(i);
    }
  }
}

bool PlaneArt::has_priority(bool of_window) const {
  const auto gives_priority = [&](std::size_t i) {
    return roles_[i].kind != LayerRole::Kind::Art || std::ranges::any_of(colors_->tilesets, [&](const Survey& survey) {
             return survey.has_priority && std::ranges::any_of(*art_.layers[i].tilesets, [&](const Tileset& t) {
                      return t.frames.picture.get() == survey.picture;
                    });
           });
  };
  return std::ranges::any_of(all_planes, [&](Plane plane) {
    return (plane == Window) == of_window && std::ranges::any_of(layers_[plane], gives_priority);
  });
}

Bitmap<const ArtCell*> PlaneArt::read(Plane plane, Rect cells) const {
  const Rect tiles = cells.pixels(cell_size).cells(art_.tile);
  std::vector<Bitmap<Cell>> numbers;
  for (const std::size_t i : layers_[plane]) numbers.push_back(art_.layers[i].tiles.read(tiles));
  Bitmap<const ArtCell*> result(cells.size());
  std::u32string key;
  for (const Point cell : Points(cells)) {
    const Rect box = Rect::cell(cell, cell_size) & art_.bounds();
    const Rect under = box.cells(art_.tile);
    const Point within = box.origin() - under.origin() * art_.tile;
    key.assign(1, static_cast<char32_t>(plane << 28 | box.height << 24 | box.width << 20 | within.y << 10 | within.x));
    for (const Bitmap<Cell>& layer : numbers) {
      for (const Point tile : Points(under)) key += static_cast<char32_t>(layer[tile - tiles.origin()]);
    }
    auto kind = known_->kinds.find(key);
    if (kind == known_->kinds.end()) kind = known_->kinds.emplace(key, flatten(plane, cell)).first;
    result[cell - cells.origin()] = &kind->second;
  }
  return result;
}

ArtCell PlaneArt::flatten(Plane plane, Point cell) const {
  const Rect box = Rect::cell(cell, cell_size);
  Pixels pixels{};
  bool marked = false;
  bool blank_is_high = false;
  for (const std::size_t i : layers_[plane]) {
    const LayerRole::Kind kind = roles_[i].kind;
    for_each_tile_pixel(art_, art_.layers[i], box, [&](Point at, const Tileset& tileset, Point from) {
      const Picture& picture = *tileset.frames.picture;
      if (kind == LayerRole::Kind::Marker) {
        marked = marked || (picture.colors[from].visible() && (!picture.indexed() || picture.indices[from] != 0));
        return;
      }
      const Survey& survey = *std::ranges::find(colors_->tilesets, &picture, &Survey::picture);
      Pixel& pixel = pixels[(at.y - box.y) * box.width + at.x - box.x];
      if (kind == LayerRole::Kind::HighArt) pixel = {};
      if (survey.is_opaque(from)) pixel = {&survey, from, i};
      marked = marked || kind == LayerRole::Kind::HighArt;
      blank_is_high = blank_is_high || (survey.has_dots && picture.indices[from] >= high_bit);
    });
  }
  ArtCell result;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const auto& [survey, from, layer] = pixels[i];
    if (survey == nullptr) continue;
    result.coverage |= std::uint64_t{1} << i;
    result.high = result.high || (survey->has_dots && survey->picture->indices[from] >= high_bit);
  }
  // As in SGDK, transparent pixels decide only a blank cell's priority.
  result.high = result.high || marked || (result.coverage == 0 && blank_is_high);
  if (result.coverage != 0) bring_to_one_line(pixels, result);
  return result;
}

void PlaneArt::bring_to_one_line(const Pixels& pixels, ArtCell& cell) const {
  const auto match = [&](const Pixel& pixel, int line) -> Match {
    const auto& [survey, from, layer] = pixel;
    if (survey->kept_line(from) == line) return {static_cast<std::uint8_t>(color_of(survey->picture->indices[from]))};
    const Rgba color = survey->color_at(from);
    const auto [known, added] = known_->matches.try_emplace(color_bin(color));
    for (int i = 0; added && i < line_count; ++i) known->second[i] = best_match(colors_->used, i, color, false);
    return known->second[line];
  };
  // The line that the art names wins a tie, and is usually all that need be tried.
  const Pixel& first = pixels[std::countr_zero(cell.coverage)];
  const int named = std::max(0, first.survey->kept_line(first.from));
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (int turn = 0; turn < line_count && least > 0; ++turn) {
    const int line = (named + turn) % line_count;
    Pattern pattern{};
    std::int64_t error = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
      if (pixels[i].survey == nullptr) continue;
      const Match best = match(pixels[i], line);
      pattern[i] = best.color;
      error += best.error;
    }
    if (error >= least) continue;
    least = error;
    cell.pattern = pattern;
    cell.line = static_cast<std::uint8_t>(line);
  }
  cell.stacked = least > 0 && std::ranges::any_of(pixels, [&](const Pixel& pixel) {
                   return pixel.survey != nullptr && pixel.layer != first.layer &&
                          pixel.survey->kept_line(pixel.from) != first.survey->kept_line(first.from);
                 });
}

std::shared_ptr<const PlaneArt> plane_art_of(const Stage& stage, const std::vector<LayerRole>& roles,
                                             const std::shared_ptr<const RoomColors>& colors) {
  return stage.memo->get(slot_of("md plane art", stage), std::tuple{stage.tiles, colors, roles}, [&] {
    TileArt bare = stage.tiles;
    for (LayerArt& layer : bare.layers) layer.tiles = {};
    const auto known = stage.memo->get(slot_of("md kinds of cell", stage), std::tuple{bare, colors, roles},
                                       [] { return PlaneArt::Known{}; });
    return PlaneArt(stage.tiles, roles, colors, known);
  });
}

}  // namespace sconce::md
