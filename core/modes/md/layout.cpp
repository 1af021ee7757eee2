#include "core/modes/md/layout.hpp"

#include <cmath>
#include <utility>

#include "core/base/text.hpp"
#include "core/modes/md/settings.hpp"

namespace sconce::md {
namespace {

/// The layer "x low" for a layer "x high".
std::optional<std::size_t> low_partner(const std::vector<LayerArt>& layers, const LayerArt& layer) {
  const std::string name = lowercase(trimmed(layer.name));
  if (!name.ends_with(" high")) return std::nullopt;
  const auto found = std::ranges::find(layers, name.substr(0, name.rfind(' ')) + " low",
                                       [](const LayerArt& other) { return lowercase(trimmed(other.name)); });
  return found == layers.end() ? std::nullopt : std::optional(found - layers.begin());
}

}  // namespace

std::vector<LayerRole> layer_roles(const Stage& stage) {
  const std::vector<LayerArt>& layers = stage.tiles.layers;
  const auto chosen_plane = [&](const LayerArt& layer, Plane fallback) {
    const auto* id = std::ranges::find(plane_ids, stage.settings(&layer.settings).text(settings::plane));
    return id == plane_ids.end() ? fallback : static_cast<Plane>(id - plane_ids.begin());
  };
  std::vector<LayerRole> roles(layers.size());
  Plane next = PlaneB;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (!layers[i].marks && !low_partner(layers, layers[i]))
      roles[i].plane = chosen_plane(layers[i], std::exchange(next, PlaneA));
  }
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (const auto low = low_partner(layers, layers[i]))
      roles[i] = {chosen_plane(layers[i], roles[*low].plane), LayerRole::Kind::HighArt};
  }
  for (std::size_t i = 0; i < layers.size(); ++i) {
    if (!layers[i].marks) continue;
    const auto marked = std::ranges::find(layers, *layers[i].marks, &LayerArt::name) - layers.begin();
    roles[i] = {roles[marked].plane, LayerRole::Kind::Marker};
  }
  return roles;
}

Point Motion::position(Point camera) const {
  const auto scaled = [](int distance, int factor) { return static_cast<int>(std::int64_t{distance} * factor >> 8); };
  return scroll + Point{scaled(camera.x, parallax.x), scaled(camera.y, parallax.y)};
}

Motion motion_of(const Stage& stage, std::span<const LayerRole> roles, Plane plane) {
  if (plane == Window) return {.parallax = {}};
  const auto chain_for = [&](const Setting& setting) {
    for (std::size_t i = 0; i < roles.size(); ++i) {
      const Settings& own = stage.tiles.layers[i].settings;
      if (roles[i].plane == plane && own.contains(setting.key)) return stage.settings(&own);
    }
    return stage.settings();
  };
  const Factors parallax = chain_for(settings::parallax).factors(settings::parallax);
  const auto fixed = [](double factor) { return static_cast<int>(std::lround(factor * 256)); };
  return {{fixed(parallax.x), fixed(parallax.y)}, chain_for(settings::scroll).pair(settings::scroll)};
}

}  // namespace sconce::md
