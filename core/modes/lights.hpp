#pragma once

#include "core/base/json.hpp"
#include "core/base/kernels/frame.hpp"
#include "core/modes/light_shapes.hpp"
#include "core/scene/scene.hpp"

namespace sconce::lights {

/// A light at one tick.
struct Lamp {
  const Light* light = nullptr;
  /// Null where nothing carries it.
  const Pose* carrier = nullptr;
  Point position;
  Form form;
  /// Its brightness after flicker and flash, 0-255.
  int level = 0;
  /// Set by `lamps_over`, with its shadows.
  std::shared_ptr<const Glow> glow;

  kernels::PlacedStamp stamp(Rgba tint) const {
    return {{glow->levels, tint, glow->colors.size().empty() ? kernels::Pixels() : glow->colors},
            position + glow->corner};
  }
};

Lamp lamp_of(const Scene& scene, const Light& light);
/// Those that shine on any of `area`.
std::vector<Lamp> lamps_over(const Scene& scene, Rect area);
/// The lamp's picture with no shadows.
std::shared_ptr<const Glow> glow_of(const Stage& stage, const Lamp& lamp);

/// Pictures, carriers and curves that the room's lights name and cannot have.
std::vector<Problem> problems(const Scene& scene);
/// For the JSON export: the room's and each light's values of `settings`, with the light's whole radius and its curve.
Json describe(const Scene& scene, std::span<const Setting* const> settings);

}  // namespace sconce::lights
