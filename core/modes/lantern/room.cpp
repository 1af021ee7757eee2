#include "core/modes/lantern/room.hpp"

#include <fmt/format.h>

#include "core/base/parallel.hpp"
#include "core/base/text.hpp"
#include "core/modes/lantern/relief_light.hpp"
#include "core/modes/lantern/settings.hpp"

namespace sconce::lantern {
namespace {

Selection finish_selection(std::string_view finish, int light_type) {
  if (finish == "unlit") return {};
  return {light_type, light_type + (finish == "glossy" ? 1 : 0)};
}

std::int64_t squared_distance(Point a, Point b) {
  return std::int64_t{a.x - b.x} * (a.x - b.x) + std::int64_t{a.y - b.y} * (a.y - b.y);
}

/// The lights that can be the nearest to some pixel of `area`, in the room's order.
std::vector<const Light*> lights_near(const Room& room, Rect area) {
  std::int64_t bound = std::numeric_limits<std::int64_t>::max();
  for (const Light& light : room.lights) {
    const Point furthest{light.position.x < area.centre().x ? area.last().x : area.x,
                         light.position.y < area.centre().y ? area.last().y : area.y};
    if (light.on) bound = std::min(bound, squared_distance(light.position, furthest));
  }
  std::vector<const Light*> lights;
  for (const Light& light : room.lights) {
    if (light.on && squared_distance(light.position, area.clamp(light.position)) <= bound) lights.push_back(&light);
  }
  return lights;
}

void light_area(const Scene& scene, const Lighting& lighting, const pl::Pair& shading, const heights::Relief& relief,
                Point origin, Rect area, Image& out, Point out_origin) {
  std::vector<Lamp> lamps;
  for (const Light* light : lights_near(scene.room(), area))
    lamps.emplace_back(light->position.x, light->position.y, height_of(*scene.stage, *light));
  const glm::vec3 travels = lighting.direction;
  light_relief({lamps, {-travels.x, -travels.z, -travels.y}, lighting.renderer, shading}, relief, origin, area, out,
               out_origin);
}

void light_tiles(const Scene& scene, const Lighting& lighting, const pl::Pair& shading, Rect area, Image& out) {
  // A batch at a time, so that a huge picture does not hold the shapes of all its patches at once.
  constexpr std::size_t batch_size = 32;
  // A pixel here takes about four times as long as one of a light map.
  const int threads = threads_for(4 * area.size().area());
  const std::vector<Rect> patches = patches_over(scene.stage->tiles, area);
  for (std::size_t first = 0; first < patches.size(); first += batch_size) {
    const auto batch = std::span(patches).subspan(first, std::min(batch_size, patches.size() - first));
    std::vector<std::shared_ptr<const heights::Relief>> reliefs;
    for (const Rect patch : batch) reliefs.push_back(heights::patch_relief(*scene.stage, patch));
    for_each_strip(static_cast<int>(batch.size()), 1, threads, [&](Strip one) {
      const Rect patch = batch[one.top];
      light_area(scene, lighting, shading, *reliefs[one.top], patch.origin(), patch & area, out, area.origin());
    });
  }
}

}  // namespace

Selection tile_selection(const Stage& stage) {
  return finish_selection(stage.settings().text(settings::tile_finish), 0);
}

Selection actor_selection(const Stage& stage, const Actor& actor) {
  if (const Sheet* alone = find_id(stage.project.sheets, stage.lone_sheet); alone != nullptr && alone->is_tileset)
    return tile_selection(stage);
  return finish_selection(stage.settings(&actor.settings).text(settings::actor_finish), 2);
}

int height_of(const Stage& stage, const Light& light) {
  return std::max(1, stage.settings(&light.settings).number(settings::light_height) + 8 * light.strength);
}

void draw_room(const Scene& scene, Rect area, Image& out) {
  const Stage& stage = *scene.stage;
  const Lighting lighting(scene);
  std::map<Selection, pl::Pair> shadings;
  const auto shading = [&](Selection selection) -> const pl::Pair& {
    if (!shadings.contains(selection)) shadings[selection] = shading_of(lighting, selection, scene.show);
    return shadings[selection];
  };
  out.reshape(area.size());
  if (scene.shows_lone_sheet() || (area & stage.tiles.bounds()) != area) out.fill({});
  if (!scene.shows_lone_sheet()) light_tiles(scene, lighting, shading(tile_selection(stage)), area, out);
  Image lit;
  for (const Pose& pose : scene.poses) {
    const Rect shown = pose.bounds & area;
    if (!pose.drawn() || shown.empty()) continue;
    lit.reshape(shown.size());
    light_area(scene, lighting, shading(actor_selection(stage, *pose.actor)), *heights::pose_relief(stage, pose),
               pose.bounds.origin(), shown, lit, shown.origin());
    for (const Point p : Points(shown)) out[p - area.origin()] = over(lit[p - shown.origin()], out[p - area.origin()]);
  }
}

std::optional<RoomProbe> probe_room(const Scene& scene, Point pixel) {
  const Rect area = Rect::at(pixel, {1, 1});
  heights::SceneRelief found;
  heights::draw_relief(scene, area, found);
  if (found.colors[{}].a == 0) return std::nullopt;
  RoomProbe probe;
  if (const int owner = found.owners[{}]; owner != heights::SceneRelief::tile) probe.actor = scene.poses[owner].actor;
  probe.selection = probe.actor != nullptr ? actor_selection(*scene.stage, *probe.actor) : tile_selection(*scene.stage);
  if (const auto lights = lights_near(scene.room(), area); !lights.empty()) probe.light = lights.front();
  const Lighting lighting(scene);
  Image level({1, 1});
  light_area(scene, lighting, shading_of(lighting, {}, show::index), {found.colors, found.slopes}, pixel, area, level,
             pixel);
  probe.index = 255 - level[{}].r;
  return probe;
}

Explanation explain_room(const Scene& scene, Point pixel) {
  const auto probe = probe_room(scene, pixel);
  if (!probe) return {"clear", {{"/index", nullptr}}};
  Explanation result =
      explanation_of(Lighting(scene), probe->selection, probe->index,
                     fmt::format("{} under {}", probe->actor != nullptr ? quote(probe->actor->name) : "tile",
                                 probe->light != nullptr ? quote(probe->light->name) : "the SL light"));
  if (probe->actor != nullptr) result.facts.push_back({"/actor", probe->actor->id});
  if (probe->light != nullptr) result.facts.push_back({"/light", probe->light->id});
  return result;
}

}  // namespace sconce::lantern
