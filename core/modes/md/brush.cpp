#include "core/modes/md/brush.hpp"

namespace sconce::md {

bool is_lit(const Planes& planes, Point cell) {
  return planes.at(PlaneA, cell).high || (planes.aligned() && planes.at(PlaneB, cell).high);
}

std::vector<Plane> planes_to_turn(const Planes& planes, Point cell) {
  const PlaneCell a = planes.at(PlaneA, cell);
  const PlaneCell b = planes.at(PlaneB, cell);
  // Where the map makes sprites high, no priority of a plane can put a tile over them.
  const bool sprites_stay_in_front = planes.sprite_map(cell * cell_size / settings::map_chunk) == settings::high;
  if (!is_lit(planes, cell)) {
    if (const auto plane = planes.free_plane(*a.art, *b.art)) return {*plane};
    return sprites_stay_in_front ? std::vector{PlaneA} : std::vector<Plane>{};
  }
  const bool lowers_b = planes.aligned() && b.high;
  const bool uncovers_sprites = (a.high && a.art->coverage != 0) || (lowers_b && b.art->coverage != 0);
  const bool uncovers_a = lowers_b && !a.high && (a.art->coverage & b.art->coverage) != 0;
  std::vector<Plane> lowered;
  if (uncovers_a || (uncovers_sprites && !sprites_stay_in_front)) return lowered;
  if (a.high) lowered.push_back(PlaneA);
  if (lowers_b) lowered.push_back(PlaneB);
  return lowered;
}

void store_priority(Room& room, const Planes& before, Plane plane, const Grid& paint) {
  store_painted(room.painted, settings::priority_layers[plane].key, paint);
  if (!before.follows_lights || paint.empty()) return;
  room.settings[std::string(settings::unpainted.key)] = before.discs.empty() ? "lit" : "discs";
  if (!before.discs.empty()) room.settings[std::string(settings::discs.key)] = settings::discs_text(before.discs);
}

void store_light(Room& room, const Planes& before, const Grid& stroke) {
  std::array paint{painted_grid(room.painted, settings::priority_layers[PlaneB].key),
                   painted_grid(room.painted, settings::priority_layers[PlaneA].key)};
  stroke.for_each_run([&](Point start, int length, Cell value) {
    for (const Point cell : Points(Rect{start.x, start.y, length, 1})) {
      if (is_lit(before, cell) == (value == settings::lit)) continue;
      for (const Plane plane : planes_to_turn(before, cell))
        paint[plane].set(cell, value == settings::lit ? settings::high : settings::low);
    }
  });
  for (const Plane plane : {PlaneB, PlaneA}) store_priority(room, before, plane, paint[plane]);
}

void reset_priority(Room& room, std::string_view unpainted) {
  for (const Plane plane : {PlaneB, PlaneA}) store_painted(room.painted, settings::priority_layers[plane].key, {});
  room.settings.erase(std::string(settings::discs.key));
  room.settings[std::string(settings::unpainted.key)] = std::string(unpainted);
}

void apply_foreground_preset(Room& room) {
  reset_priority(room, "foreground");
  room.settings[std::string(settings::follows_map.key)] = true;
  for (Actor& actor : room.actors) actor.settings.erase(std::string(settings::follows_map.key));
}

}  // namespace sconce::md
