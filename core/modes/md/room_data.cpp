#include "core/modes/md/room_data.hpp"

#include "core/modes/rom_room.hpp"
#include "core/project/json_values.hpp"

namespace sconce::md {
namespace {

void require_loadable(const Scene& scene) {
  require_scrollable(scene);
  constexpr int tile_numbers = 2048;
  rom::require_fit(rom::room_place(scene), std::ssize(plane_census(scene)->first_uses), tile_numbers,
                   "tiles of VRAM for its planes", "use fewer different tiles");
}

}  // namespace

std::vector<SheetUse> sheets_in_use(const Scene& scene) {
  std::vector<SheetUse> uses;
  for (std::size_t i = 0; i < scene.poses.size(); ++i) {
    const Pose& pose = scene.poses[i];
    if (!pose.drawn()) continue;
    auto use = std::ranges::find(uses, pose.sheet, &SheetUse::sheet);
    if (use == uses.end()) use = uses.insert(use, {pose.sheet, pose.frames});
    std::ranges::copy(frames_of_actor(scene, i), std::inserter(use->shown, use->shown.end()));
    // The game may play animations that the room does not.
    for (const Animation& animation : pose.sheet->animations)
      std::ranges::copy_if(animation.frames, std::inserter(use->shown, use->shown.end()),
                           [&](Point frame) { return pose.frames->has(frame); });
  }
  return uses;
}

std::vector<OperatorSprite> operator_sprites(const Setup& setup) {
  std::vector<OperatorSprite> sprites;
  for (const auto& patch : setup.operators) {
    for (const Rect piece : patch->pieces) sprites.push_back({piece.moved(patch->origin), patch->dots.cropped(piece)});
  }
  return sprites;
}

Bitmap<std::uint8_t> sprite_priority_map(const Scene& scene) {
  const auto setup = setup_of(scene);
  Bitmap<std::uint8_t> map(scene.stage->tiles.bounds().cells(settings::map_chunk).size());
  for (const Point chunk : Points(map.size())) map[chunk] = static_cast<std::uint8_t>(setup->planes.sprite_map(chunk));
  return map;
}

void require_scrollable(const Scene& scene) {
  const Size size = scene.stage->tiles.size;
  rom::require_fit(rom::room_place(scene), std::max(size.width, size.height), longest_room, "pixels on a side",
                   "split it");
}

std::vector<Scene> loadable_rooms(const ExportJob& job) {
  std::vector<Scene> rooms = job.rooms();
  if (rooms.empty()) throw Error("there is no room to export; import a map, or a picture as a room");
  std::ranges::for_each(rooms, require_loadable);
  return rooms;
}

Json room_summary(const Scene& scene) {
  const auto setup = setup_of(scene);
  Json planes = Json::object();
  for (const Plane plane : planes_in_use(*setup)) {
    const Motion& motion = setup->planes.motions[plane];
    planes[std::string(plane_ids[plane])] = {{"cells", json_of(cells_of(*setup, plane))},
                                             {"parallax_256ths", json_of(motion.parallax)},
                                             {"scroll", json_of(motion.scroll)}};
  }
  Json actors = Json::array();
  for (std::size_t i = 0; i < scene.poses.size(); ++i) {
    const Pose& pose = scene.poses[i];
    if (!pose.drawn()) continue;
    actors.push_back({{"id", pose.actor->id},
                      {"sheet", pose.sheet->id},
                      {"frame", pose.frames->number_of(pose.frame)},
                      {"position", json_of(pose.bounds.origin())},
                      {"high", setup->is_high(i, pose)},
                      {"follows_map", setup->actors[i].follows_map}});
  }
  return {{"id", scene.room().id},
          {"width", setup->screen.width},
          {"shadow", setup->shadow_on},
          {"backdrop", setup->backdrop},
          {"window", json_of(setup->planes.window)},
          {"planes", std::move(planes)},
          {"actors", std::move(actors)}};
}

}  // namespace sconce::md
