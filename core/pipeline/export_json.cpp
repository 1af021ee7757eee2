#include "core/pipeline/export_json.hpp"

#include "core/modes/json_rows.hpp"
#include "core/modes/modes.hpp"
#include "core/project/fields.hpp"

namespace sconce {
namespace {

Json sheet_json(const Sheet& sheet, const Frames& frames) {
  Json animations = Json::array();
  for (const Animation& animation : sheet.animations) {
    Json numbers = Json::array();
    for (const Point frame : animation.frames) {
      if (frames.has(frame)) numbers.push_back(frames.number_of(frame));
    }
    animations.push_back({{"id", animation.id},
                          {"name", animation.name},
                          {"ticks_per_frame", animation.ticks_per_frame},
                          {"walks", fields::direction_names[static_cast<std::size_t>(animation.walks)]},
                          {"mirrored", animation.mirrored},
                          {"frames", std::move(numbers)}});
  }
  return {{"id", sheet.id},
          {"name", sheet.name},
          {"frame_size", json_of(frames.grid.size)},
          {"frame_count", frames.total()},
          {"animations", std::move(animations)}};
}

Json actor_json(const Pose& pose) {
  const Actor& actor = *pose.actor;
  const auto or_null = [](const Id& id) { return id.empty() ? Json() : Json(id); };
  return {{"id", actor.id},
          {"name", actor.name},
          {"sheet", or_null(actor.sheet)},
          {"animation", or_null(actor.animation)},
          {"frame", pose.drawn() ? Json(pose.frames->number_of(pose.frame)) : Json()},
          {"position", json_of(actor.position)},
          {"flip_x", actor.flip_x},
          {"flip_y", actor.flip_y},
          {"properties", json_of(actor.properties)}};
}

Json room_json(const Scene& scene) {
  scene.stage->cache->report();
  const Room& room = scene.room();
  const TileArt& tiles = scene.stage->tiles;
  Json lights = Json::array();
  for (const Light& light : room.lights) {
    lights.push_back({{"id", light.id},
                      {"name", light.name},
                      {"position", json_of(light.position)},
                      {"on", light.on},
                      {"strength", light.strength},
                      {"properties", json_of(light.properties)}});
  }
  Json actors = Json::array();
  for (const Pose& pose : scene.poses) actors.push_back(actor_json(pose));
  return {{"id", room.id},
          {"name", room.name},
          {"size", json_of(tiles.size)},
          {"tile_size", json_of(tiles.tile)},
          {"solid", hex_rows(tiles.cells().size(), [&](Point cell) { return int{scene.stage->is_solid(cell)}; })},
          {"opaque", hex_rows(tiles.cells().size(), [&](Point cell) { return int{scene.stage->is_opaque(cell)}; })},
          {"lights", std::move(lights)},
          {"actors", std::move(actors)},
          {"properties", json_of(room.properties)}};
}

}  // namespace

std::vector<OutputFile> export_json(const ExportJob& job) {
  Json document = with_spare_keys(
      {{"format", "sconce-export"}, {"version", 1}, {"sheets", Json::array()}, {"rooms", Json::array()}});
  std::vector<Scene> scenes = job.rooms();
  for (const Scene& scene : scenes) document["rooms"].push_back(room_json(scene));
  for (const Scene& scene : job.sheets()) {
    document["sheets"].push_back(sheet_json(*scene.poses.front().sheet, *scene.poses.front().frames));
    scenes.push_back(scene);
  }
  for (const Mode* mode : all_modes()) mode->describe(scenes, document);
  return {{.bytes = print_json(document)}};
}

}  // namespace sconce
