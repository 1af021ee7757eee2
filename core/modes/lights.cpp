#include "core/modes/lights.hpp"

#include <fmt/format.h>

#include "core/base/noise.hpp"
#include "core/base/text.hpp"
#include "core/modes/json_rows.hpp"
#include "core/project/assets.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce::lights {
namespace {

/// No light's picture is larger than this either way, whatever its strength and the size of the tiles.
constexpr int most_radius = 1024;

/// From 0 to 255, gliding from one random value to the next. Each light has its own sequence.
int flicker_at(const Id& id, int tick) {
  constexpr int hold = 5;
  int seed = 0;
  for (const char letter : id) seed = (seed * 31 + static_cast<unsigned char>(letter)) % noise_period;
  const int from = noise_after(seed + 1, tick / hold);
  return from + (noise_after(seed + 1, tick / hold + 1) - from) * (tick % hold) / hold;
}

int level_at(const SettingChain& chain, const Light& light, int tick) {
  const int level = chain.number(brightness) * (25500 - chain.number(flicker) * flicker_at(light.id, tick)) / 25500;
  const int length = chain.number(flash);
  if (length == 0) return level;
  int age = tick - chain.number(flash_at);
  if (age < 0) return 0;
  if (const int period = chain.number(flash_every); period > 0) age %= period;
  const int left = std::max(0, length - age);
  return level * left * left / (length * length);
}

const Pose* carrier_of(const Scene& scene, const SettingChain& chain) {
  const Id& id = chain.text(carrier);
  if (id == carrier.choices.front()) return nullptr;
  const auto found = std::ranges::find_if(scene.poses, [&](const Pose& pose) { return pose.actor->id == id; });
  return found == scene.poses.end() ? nullptr : &*found;
}

int degrees_of(Direction facing) {
  if (facing == Direction::Right) return 0;
  if (facing == Direction::Down) return 90;
  return facing == Direction::Left ? 180 : 270;
}

std::shared_ptr<const Picture> picture_or_null(const Stage& stage, const Path& path) {
  try {
    return path.empty() ? nullptr : stage.cache->picture(path);
  } catch (const Error&) {
    return nullptr;
  }
}

/// What a shape does not use is left at 0, so that changing it redraws nothing.
Form form_of(const Stage& stage, const SettingChain& chain, int strength) {
  Form form{.radius = std::clamp(chain.number(radius) + strength * stage.tiles.tile.width, 1, most_radius)};
  if (chain.text(shape) == "picture") form.picture = picture_or_null(stage, chain.path(picture));
  if (form.picture) {
    form.shape = Shape::Picture;
  } else {
    const Settings curve = referenced_settings(stage.project, curve_kind, falloff, chain);
    form.falloff = SettingChain{{&curve}}.text(curve_points);
  }
  if (chain.text(shape) == "cone") {
    form.shape = Shape::Cone;
    form.spread = chain.number(spread);
  }
  if (form.shape != Shape::Round) form.direction = chain.number(direction);
  return form;
}

Memo::Slot light_slot(std::string_view kind, const Stage& stage, const Light& light) {
  return {kind, stage.room->id + '/' + light.id, {}};
}

}  // namespace

Lamp lamp_of(const Scene& scene, const Light& light) {
  const SettingChain chain = scene.stage->settings(&light.settings);
  Lamp lamp{&light, carrier_of(scene, chain), light.position, form_of(*scene.stage, chain, light.strength),
            light.on ? level_at(chain, light, scene.tick) : 0};
  if (lamp.carrier == nullptr) return lamp;
  const Point by = chain.pair(offset);
  lamp.position =
      lamp.carrier->bounds.centre() + Point{lamp.carrier->flip_x ? -by.x : by.x, lamp.carrier->flip_y ? -by.y : by.y};
  if (lamp.carrier == scene.poses.data() && scene.walker.facing != Direction::None && lamp.form.shape != Shape::Round)
    lamp.form.direction = degrees_of(scene.walker.facing);
  return lamp;
}

std::shared_ptr<const Glow> glow_of(const Stage& stage, const Lamp& lamp) {
  const auto draw = [&] {
    stage.cache->report();
    return draw_glow(lamp.form);
  };
  // Most lights are like one that was drawn before them, and share its picture.
  const Memo::Slot latest{"latest glow", {}, {lamp.light->strength, static_cast<int>(lamp.form.shape)}};
  return *stage.memo->get(light_slot("glow", stage, *lamp.light), lamp.form,
                          [&] { return stage.memo->get(latest, lamp.form, draw); });
}

std::vector<Lamp> lamps_over(const Scene& scene, Rect area) {
  const Stage& stage = *scene.stage;
  const bool casts_shadows = stage.settings().is_on(shadows);
  std::vector<Lamp> lamps;
  for (const Light& light : scene.room().lights) {
    Lamp lamp = lamp_of(scene, light);
    const Point reach{lamp.form.reach(), lamp.form.reach()};
    if (lamp.level == 0 || (Rect::spanning(lamp.position - reach, lamp.position + reach) & area).empty()) continue;
    lamp.glow = glow_of(stage, lamp);
    if (lamp.glow->levels.size().empty()) continue;
    if (casts_shadows) {
      const std::tuple inputs(lamp.glow, lamp.position, stage.tiles,
                              painted_grid(scene.room().painted, layers::opaque_cells.key));
      lamp.glow = stage.memo->get(light_slot("shadowed glow", stage, light), inputs,
                                  [&] { return shadowed(*lamp.glow, lamp.position, stage); });
    }
    lamps.push_back(std::move(lamp));
  }
  return lamps;
}

std::vector<Problem> problems(const Scene& scene) {
  std::vector<Problem> found;
  if (scene.shows_lone_sheet()) return found;
  for (const Light& light : scene.room().lights) {
    const SettingChain chain = scene.stage->settings(&light.settings);
    const auto add = [&](Problem::Severity severity, std::string_view what) -> Problem& {
      return found.emplace_back(Problem{.severity = severity,
                                        .message = fmt::format("light {}: {}", quote(light.name), what),
                                        .room = scene.room().id,
                                        .place = Rect::at(light.position - Point{4, 4}, {9, 9})});
    };
    if (chain.text(carrier) != carrier.choices.front() && carrier_of(scene, chain) == nullptr)
      add(Problem::Severity::Warning,
          fmt::format("the room has no actor {} to carry it; choose another", quote(chain.text(carrier))));
    if (std::ranges::count(falloff.choices, chain.text(falloff)) == 0 &&
        referenced_asset(scene.stage->project, falloff, chain) == nullptr)
      add(Problem::Severity::Warning,
          fmt::format("there is no curve {}, so it fades smoothly; choose another", quote(chain.text(falloff))));
    if (chain.text(shape) != "picture") continue;
    try {
      if (chain.path(picture).empty()) {
        add(Problem::Severity::Warning, "it has no picture, so it is round; set light.picture");
      } else {
        scene.stage->cache->picture(chain.path(picture));
      }
    } catch (const Error& error) {
      add(Problem::Severity::Error, error.what()).fix = Problem::Fix{.label = "Relink", .relink = chain.path(picture)};
    }
  }
  return found;
}

Json describe(const Scene& scene, std::span<const Setting* const> settings) {
  const auto values_of = [&](Owner owner, const SettingChain& chain) {
    Json values = Json::object();
    for (const Setting* setting : settings) {
      if (setting->owner != owner) continue;
      Json& value = values[std::string(setting->key)];
      // An id is never cut into lines, and a path would hold on this machine alone.
      value = setting->type == Setting::Type::Reference ? Json(chain.text(*setting)) : json_of(chain.value(*setting));
      if (setting == &picture) value = to_text(chain.path(picture).filename());
    }
    return values;
  };
  Json all = Json::array();
  for (const Light& light : scene.room().lights) {
    const SettingChain chain = scene.stage->settings(&light.settings);
    const Form form = form_of(*scene.stage, chain, light.strength);
    Json curve = Json::array();
    for (const Point point : parse_curve(form.falloff).value_or(Curve{})) curve.push_back(json_of(point));
    all.push_back({{"id", light.id},
                   {"radius", form.radius},
                   {"curve", std::move(curve)},
                   {"settings", values_of(Owner::Light, chain)}});
  }
  return {{"id", scene.room().id},
          {"settings", values_of(Owner::Room, scene.stage->settings())},
          {"lights", std::move(all)}};
}

}  // namespace sconce::lights
