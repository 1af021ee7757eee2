#include "core/modes/lightmap/room_light.hpp"

namespace sconce::lightmap {
namespace {

/// The painted cells over `patch`, blended between their centres. Empty where nothing is painted.
Bitmap<Byte> painted_levels(const Grid& paint, Rect room, Rect patch) {
  const Size cell = settings::light_layer.cell;
  const Rect all = room.cells(cell);
  const Rect near =
      Rect::spanning(all.clamp(patch.origin() / cell - Point{1, 1}), all.clamp(patch.last() / cell + Point{1, 1}));
  const Bitmap<Cell> cells = paint.read(near);
  if (std::ranges::all_of(cells.values(), [](Cell value) { return value <= 1; })) return {};
  const auto level = [&](Point place) {
    return std::max(1, static_cast<int>(cells[near.clamp(place) - near.origin()])) - 1;
  };
  // In half pixels, as the centre of a cell lies between pixels.
  const Size span{2 * cell.width, 2 * cell.height};
  Bitmap<Byte> levels(patch.size());
  for (const Point p : Points(patch)) {
    const Point from_centres = p + p + Point{1 - cell.width, 1 - cell.height};
    const Point first = from_centres / span;
    const Point along = from_centres - first * span;
    const auto row = [&](int y) {
      return level({first.x, y}) * (span.width - along.x) + level({first.x + 1, y}) * along.x;
    };
    const int sum = row(first.y) * (span.height - along.y) + row(first.y + 1) * along.y;
    levels[p - patch.origin()] = static_cast<Byte>((sum + span.area() / 2) / span.area());
  }
  return levels;
}

int level_of_stamp(const PlacedStamp& light, Point pixel) {
  return light.bounds().contains(pixel) ? dimmed(light.stamp.levels[pixel - light.at], level_of(light.stamp.tint)) : 0;
}

}  // namespace

RoomLight::RoomLight(const Scene& scene, Rect area)
    : technique(settings::technique_of(scene.stage->settings())),
      ambient(technique == Technique::Additive ? 0 : scene.stage->settings().number(settings::ambient)),
      actors_only(scene.stage->settings().is_on(settings::actors_only)),
      scene_(scene) {
  const Stage& stage = *scene.stage;
  area = area_of_influence(scene, area);
  lamps_ = lights::lamps_over(scene, area);
  for (const lights::Lamp& lamp : lamps_)
    stamps_.push_back(lamp.stamp(shaded(stage.settings(&lamp.light->settings).rgb(settings::color), grey(lamp.level))));
  const Grid paint = painted_grid(scene.room().painted, settings::light_layer.key);
  if (paint.empty()) return;
  const Rect room = stage.tiles.bounds();
  for (const Rect patch : patches_over(stage.tiles, area & Rect{0, 0, room.width + 1, room.height + 1})) {
    const Rect part = patch & Rect{0, 0, room.width + 1, room.height + 1};
    painted_.push_back(stage.memo->get(patch_slot("painted light", stage, patch), std::tuple(paint, room, part),
                                       [&] { return painted_levels(paint, room, part); }));
    stamps_.push_back({{*painted_.back()}, part.origin()});
  }
}

void RoomLight::draw_alone(Rect area, Image& out, const Pose* pose) const {
  const Size tile = scene_.stage->tiles.tile;
  const Rect bounds = pose != nullptr ? pose->bounds : area.cells(tile).pixels(tile);
  const std::vector<Rgba> white(bounds.width, grey(255));
  const Sprite<Rgba> sheet{{white.data(), bounds.size(), 0}, bounds.origin(), true, pose != nullptr ? Size{} : tile};
  out.reshape(area.size());
  draw(has_color(technique) ? technique : Technique::Truecolor, std::span(&sheet, 1), {stamps_, ambient}, out,
       {area.origin()});
}

std::vector<std::pair<const Light*, int>> RoomLight::sources_at(Point pixel) const {
  std::vector<std::pair<const Light*, int>> sources;
  for (std::size_t i = 0; i < lamps_.size(); ++i) {
    if (const int level = level_of_stamp(stamps_[i], pixel); level > 0) sources.emplace_back(lamps_[i].light, level);
  }
  std::ranges::stable_sort(sources, std::greater(), [](const auto& source) { return source.second; });
  return sources;
}

int RoomLight::painted_at(Point pixel) const {
  int level = 0;
  for (const PlacedStamp& patch : std::span(stamps_).subspan(lamps_.size())) level += level_of_stamp(patch, pixel);
  return level;
}

Shades shades_of(const Stage& stage) {
  const auto palette = art_palette(stage, stage.settings().is_on(settings::add_shades));
  return {palette, stage.memo->get({"shade table", stage.room->id + '/' + stage.lone_sheet, {}}, palette, [&] {
            return palette->table([](Rgba color, int level) { return shaded(color, grey(level)); });
          })};
}

}  // namespace sconce::lightmap
