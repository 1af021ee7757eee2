#pragma once

#include <glm/vec3.hpp>

#include "core/modes/lantern/blend.hpp"
#include "core/scene/heights.hpp"

namespace sconce::lantern {

/// A light in a room's pixels, with z its height.
using Lamp = glm::vec3;

struct ReliefLight {
  /// Each pixel is lit by the nearest, or by the first of those equally near.
  std::span<const Lamp> lamps;
  /// With no lamps: from any pixel toward the light.
  glm::vec3 toward;
  Renderer renderer;
  const pl::Pair& shading;
};

/// Lights `area` of a relief whose corner is at `origin`, into `out`, whose corner is at `out_origin`.
void light_relief(const ReliefLight& light, const heights::Relief& relief, Point origin, Rect area, Image& out,
                  Point out_origin);

}  // namespace sconce::lantern
