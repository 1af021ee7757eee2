#include <utility>

#include "core/modes/json_rows.hpp"
#include "core/modes/md/md.hpp"
#include "core/modes/md/room_data.hpp"
#include "core/project/json_values.hpp"

namespace sconce::md {
namespace {

Json color_rows(const Bitmap<Dot>& dots) {
  return hex_rows(dots.size(), [&](Point p) { return color_of(dots[p]); });
}

/// Tile numbers are apart from the other bits, since a game on another machine may have more than a map word holds.
void add_planes(const Setup& setup, Json& room) {
  std::map<Pattern, int> numbers;
  std::unordered_map<const ArtCell*, int> by_cell;
  room["tiles"] = Json::array();
  for (const Plane plane : planes_in_use(setup)) {
    Bitmap<int> tiles(cells_of(setup, plane));
    Bitmap<int> attributes(tiles.size());
    for (const Point p : Points(tiles.size())) {
      const PlaneCell cell = setup.planes.at(plane, p);
      const auto [known, added] = by_cell.try_emplace(cell.art);
      if (added) known->second = numbers.try_emplace(cell.art->pattern, numbers.size()).first->second;
      if (std::cmp_equal(known->second, room["tiles"].size()))
        room["tiles"].push_back(hex_rows({64, 1}, [&](Point at) { return cell.art->pattern[at.x]; })[0]);
      tiles[p] = known->second;
      attributes[p] = cell.attributes() >> 4;
    }
    Json& entry = room["planes"][std::string(plane_ids[plane])];
    entry = with_spare_keys(std::move(entry));
    entry["tiles"] = number_rows(tiles);
    entry["attributes"] = hex_rows(attributes.size(), [&](Point p) { return attributes[p]; });
  }
}

Json describe_room(const Scene& scene) {
  const auto setup = setup_of(scene);
  Json room = with_spare_keys(room_summary(scene));
  for (const int intensity : {Shadow, Normal, Highlight}) {
    for (const Color9 color : setup->colors->cram)
      room["palettes"][std::string(intensity_names[intensity])].push_back(to_hex(color.shown(ramp_of(intensity))));
  }
  add_planes(*setup, room);
  room["frames"] = Json::array();
  for (const SheetUse& use : sheets_in_use(scene)) {
    for (const Point place : use.shown) {
      const FrameArt& art = setup->frame(*use.sheet, place);
      room["frames"].push_back({{"sheet", use.sheet->id},
                                {"frame", use.frames->number_of(place)},
                                {"line", art.line},
                                {"rows", color_rows(art.dots.cropped(Rect::of(use.frames->grid.size)))}});
    }
  }
  room["operators"] = Json::array();
  for (const OperatorSprite& sprite : operator_sprites(*setup))
    room["operators"].push_back({{"position", json_of(sprite.bounds.origin())}, {"rows", color_rows(sprite.dots)}});
  const Bitmap<std::uint8_t> map = sprite_priority_map(scene);
  room["sprite_priority"] = hex_rows(map.size(), [&](Point p) { return map[p]; });
  return room;
}

}  // namespace

void describe(std::span<const Scene> scenes, Json& document) {
  Json rooms = Json::array();
  for (const Scene& scene : scenes) {
    const Size size = scene.stage->tiles.size;
    if (!scene.shows_lone_sheet() && std::max(size.width, size.height) <= longest_room)
      rooms.push_back(describe_room(scene));
  }
  document["md"] = {{"rooms", std::move(rooms)}};
}

}  // namespace sconce::md
