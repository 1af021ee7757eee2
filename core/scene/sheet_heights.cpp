#include "core/scene/sheet_heights.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/scene/height_settings.hpp"

namespace sconce::heights {
namespace {

constexpr int middle_height = 128;

/// Rec. 601 luma, which leaves a grey as it is.
int brightness_of(Rgba color) { return (77 * color.r + 150 * color.g + 29 * color.b + 128) >> 8; }

Source wanted_source(const SettingChain& chain) {
  const auto chosen =
      static_cast<Source>(std::ranges::find(source.choices, chain.text(source)) - source.choices.begin());
  if (chosen != Source::Auto) return chosen;
  if (!chain.path(normal_map).empty()) return Source::NormalMap;
  return chain.path(picture).empty() ? Source::Auto : Source::Picture;
}

/// Null for a source that needs no file.
const Setting* link_for(Source wanted) {
  if (wanted == Source::Picture) return &picture;
  return wanted == Source::NormalMap ? &normal_map : nullptr;
}

std::shared_ptr<const Picture> load_link(const Stage& stage, const Path& path, Size art) {
  auto linked = stage.cache->picture(path);
  if (const Size size = linked->size(); size != art) {
    throw Error(to_text(path), "",
                fmt::format("it is {}x{} and its sheet's picture is {}x{}; lay it out like the sheet", size.width,
                            size.height, art.width, art.height));
  }
  return linked;
}

constexpr int straight_step = 5;
constexpr int diagonal_step = 7;

/// The distance from each pixel of `area` to the nearest clear one, in fifths of a pixel, by a two-pass chamfer.
Bitmap<int> distances_inward(const Image& art, Rect area, bool edge_is_outline) {
  constexpr int far = 1 << 20;
  Bitmap<int> distances(area.size());
  const auto at = [&](Point p) { return distances.bounds().contains(p) ? distances[p] : edge_is_outline ? 0 : far; };
  const auto relax = [&](Point p, int back) {
    distances[p] =
        std::min({distances[p], at(p + Point{back, 0}) + straight_step, at(p + Point{0, back}) + straight_step,
                  at(p + Point{-1, back}) + diagonal_step, at(p + Point{1, back}) + diagonal_step});
  };
  for (const Point p : Points(area.size())) {
    distances[p] = art[area.origin() + p].visible() ? far : 0;
    relax(p, -1);
  }
  for (const Point p : Points(area.size())) relax(distances.bounds().last() - p, 1);
  return distances;
}

/// A rounded shoulder from 0 at the outline to 255 at `width` pixels in.
int bevel_height(int distance, int width) {
  const int run = 2 * straight_step * width;
  const int left = std::clamp(run - (2 * distance - straight_step), 0, run);
  return 255 - 255 * left * left / (run * run);
}

void fill_heights(const Recipe& recipe, Rect area, Bitmap<std::uint8_t>& heights) {
  const Image& art = recipe.frames.picture->colors;
  const bool is_auto = recipe.source == Source::Auto;
  // Left to itself, a tile runs on into its neighbours. Asked for a bevel, it becomes a raised slab.
  const auto distances = is_auto || recipe.source == Source::Bevel
                             ? distances_inward(art, area, !is_auto || recipe.edge == Edge::Nothing)
                             : Bitmap<int>();
  const auto height_at = [&](Point p) {
    if (recipe.source == Source::Brightness) return brightness_of(art[p]);
    if (recipe.source == Source::Picture)
      return brightness_of(recipe.linked->colors[recipe.linked->colors.bounds().clamp(p)]);
    if (distances.size().empty()) return middle_height;
    const int shape = bevel_height(distances[p - area.origin()], recipe.bevel);
    if (!is_auto) return shape;
    // A sprite's form is mostly in its outline. A tile has only its shading: dark mortar, bright stone.
    return recipe.edge == Edge::Nothing ? shape * (330 + brightness_of(art[p])) / 585
                                        : shape * std::min(255, brightness_of(art[p]) * 4 / 3) / 255;
  };
  for (const Point p : Points(area)) heights[p] = static_cast<std::uint8_t>(art[p].a == 0 ? 0 : height_at(p));
}

std::int16_t limited_slope(int slope) { return static_cast<std::int16_t>(std::clamp(slope, -32767, 32767)); }

Slope slope_of_color(Rgba color, bool green_up) {
  if (color.a == 0) return {};
  const int up = std::max(8, 2 * color.b - 255);
  const auto along = [&](int channel) { return limited_slope((128 - channel) * 2 * Slope::unit / up); };
  return {along(color.r), limited_slope(green_up ? -along(color.g) : along(color.g))};
}

}  // namespace

SheetHeights::SheetHeights(const Stage& stage, const Sheet* sheet, const Frames& frames, Edge edge) {
  const SettingChain chain = sheet != nullptr ? stage.settings(*sheet) : SettingChain{{&stage.project.settings}};
  recipe_ = {frames, edge, wanted_source(chain), chain.number(bevel)};
  depth_ = chain.number(depth);
  green_up_ = chain.text(green) == "up";
  if (sheet != nullptr) {
    sheet_ = sheet->id;
    if (const auto paint = sheet->painted.find(layer.key); paint != sheet->painted.end()) paint_ = paint->second;
  }
  const Setting* link = link_for(recipe_.source);
  if (link == nullptr) return;
  try {
    // A room's picture is padded to whole tiles, so it is the room that has the size of the file.
    if (!chain.path(*link).empty())
      recipe_.linked =
          load_link(stage, chain.path(*link), edge == Edge::Neighbours ? stage.tiles.size : frames.picture->size());
  } catch (const Error&) {
    recipe_.linked = nullptr;
  }
  if (!recipe_.linked) recipe_.source = Source::Auto;
}

std::shared_ptr<const Bitmap<std::uint8_t>> SheetHeights::unpainted(Memo& memo) const {
  const Frames& frames = recipe_.frames;
  // Art with no sheet has no id, so its size helps to tell it from other such art.
  const Point part{frames.picture->size().width, frames.picture->size().height * 3 + static_cast<int>(recipe_.edge)};
  return memo.get({"unpainted heights", sheet_, part}, recipe_, [&] {
    Bitmap<std::uint8_t> heights(frames.picture->size());
    if (recipe_.edge == Edge::Neighbours) {
      fill_heights(recipe_, heights.bounds(), heights);
    } else {
      for (const Point frame : Points(frames.count)) fill_heights(recipe_, frames.bounds(frame), heights);
    }
    return heights;
  });
}

Bitmap<std::uint8_t> SheetHeights::painted(Memo& memo, Rect area) const {
  Bitmap<std::uint8_t> heights = unpainted(memo)->cropped(area);
  if (paint_.empty()) return heights;
  const Bitmap<Cell> paint = paint_.read(area);
  for (const Point p : Points(area.size())) {
    if (paint[p] != 0) heights[p] = static_cast<std::uint8_t>(paint[p] - 1);
  }
  return heights;
}

Bitmap<Slope> SheetHeights::slopes(Memo& memo, Point frame) const {
  const Image& art = recipe_.frames.picture->colors;
  const Rect own = recipe_.frames.bounds(frame);
  const Rect known =
      recipe_.edge == Edge::Neighbours ? Rect{own.x - 1, own.y - 1, own.width + 2, own.height + 2} & art.bounds() : own;
  const Bitmap<std::uint8_t> heights = painted(memo, known);
  // The difference between the pixels on either side. Where one side has none, the pixel itself stands in.
  const auto rise = [&](Point p, Point step) {
    int run = 0;
    const auto height_beside = [&](Point q) {
      if (recipe_.edge == Edge::Itself)
        q = own.origin() + Point{floor_mod(q.x - own.x, own.width), floor_mod(q.y - own.y, own.height)};
      const bool exists = known.contains(q) && art[q].a != 0;
      run += exists ? 1 : 0;
      return int{heights[(exists ? q : p) - known.origin()]};
    };
    const int difference = height_beside(p + step) - height_beside(p - step);
    return run == 0 ? 0 : difference * depth_ * Slope::unit / (255 * run);
  };
  Bitmap<Slope> slopes(own.size());
  for (const Point p : Points(own)) {
    if (art[p].a == 0) continue;
    const Image* map = recipe_.source == Source::NormalMap ? &recipe_.linked->colors : nullptr;
    const Slope mapped = map != nullptr ? slope_of_color((*map)[map->bounds().clamp(p)], green_up_) : Slope{};
    slopes[p - own.origin()] = {limited_slope(mapped.x + rise(p, {1, 0})), limited_slope(mapped.y + rise(p, {0, 1}))};
  }
  return slopes;
}

bool has_effect(const Setting& setting, const SettingChain& chain) {
  const Source wanted = wanted_source(chain);
  if (&setting == &bevel) return wanted == Source::Auto || wanted == Source::Bevel;
  if (&setting == &green) return wanted == Source::NormalMap;
  return (&setting != &picture && &setting != &normal_map) || link_for(wanted) == &setting || wanted == Source::Auto;
}

std::vector<Problem> link_problems(const Stage& stage, const Sheet& sheet, const Frames& frames) {
  const SettingChain chain = stage.settings(sheet);
  const Setting* link = link_for(wanted_source(chain));
  if (link == nullptr) return {};
  const Path& path = chain.path(*link);
  if (path.empty()) {
    return {{.severity = Problem::Severity::Warning,
             .message = fmt::format("{} starts from a {}, but none is linked; set {}", quote(sheet.name),
                                    lowercase(link->label), link->key),
             .sheet = sheet.id}};
  }
  try {
    load_link(stage, path, frames.picture->size());
    return {};
  } catch (const Error& error) {
    return {{.message = error.what(), .sheet = sheet.id, .fix = Problem::Fix{.label = "Relink", .relink = path}}};
  }
}

}  // namespace sconce::heights
