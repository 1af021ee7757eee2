#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/bump/bump.hpp"
#include "core/modes/bump/room_surface.hpp"

namespace sconce::bump {

Explanation explain(const Scene& scene, Point pixel) {
  const Rect place = Rect::at(pixel, {1, 1});
  const RoomSurface room(scene, place);
  const Pose* pose = pose_at(scene, pixel);
  const Surface& surface = *std::ranges::find(room.surfaces, pose, [](const Surface& each) { return each.piece.pose; });
  const Point local = pixel - surface.piece.bounds.origin();
  const heights::Relief& relief = *surface.relief;
  if (relief.colors[local].a == 0) return {"clear", {{"/shown", nullptr}}};

  const Finish& finish = surface.finish_at(pixel);
  int diffuse = 0;
  int specular = 0;
  room.for_each_light(surface, place, [&](Point, Response light) {
    diffuse = static_cast<int>(std::lround(light.diffuse));
    specular = static_cast<int>(std::lround(light.specular));
  });
  Explanation result{.facts = {{"/shown", pose != nullptr ? "actor" : "tile"},
                               {"/base", to_hex(relief.colors[local])},
                               {"/material", finish.name},
                               {"/height", int{relief.heights[local]}},
                               {"/slope/0", int{relief.slopes[local].x}},
                               {"/slope/1", int{relief.slopes[local].y}},
                               {"/normal", int{(*surface.normals)[local]}},
                               {"/diffuse", diffuse},
                               {"/specular", specular}}};
  if (pose != nullptr) result.facts.push_back({"/actor/id", pose->actor->id});

  const Point centre = room.lit_from(surface, pixel);
  std::string source =
      scene.room().lights.empty() ? "the room has no light, so it is lit from the upper left" : "ambient light alone";
  int count = 0;
  int strongest = 0;
  for (std::size_t i = 0; i < room.lamps.size(); ++i) {
    const int gain = room.sources[i].gain_at(centre);
    if (gain == 0) continue;
    const PackedLight packed = finish.tables->pack_light(room.sources[i].direction_from(centre), gain);
    const std::string at = fmt::format("/lights/{}/", count++);
    result.facts.insert(
        result.facts.end(),
        {{at + "id", room.lamps[i].light->id}, {at + "gain", packed.gain}, {at + "direction", int{packed.direction}}});
    if (gain > strongest) std::tie(strongest, source) = std::pair(gain, "from " + quote(room.lamps[i].light->name));
  }
  if (count > 1) source += " and " + counted(count - 1, "weaker light");
  result.summary = fmt::format("{} at height {}, normal ${:02X}: diffuse {} of 63, specular {} of 3; {}", finish.name,
                               relief.heights[local], (*surface.normals)[local], diffuse, specular, source);
  return result;
}

}  // namespace sconce::bump
