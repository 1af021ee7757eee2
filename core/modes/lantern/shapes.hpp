#pragma once

#include "core/formats/model.hpp"

namespace sconce::lantern {

/// "scene", "sphere" or "torus".
Model built_in_model(std::string_view shape);

/// Untextured, as a grid of quads. A ring of radius 0 makes the tube a sphere.
Model ring_model(float ring_radius, float tube_radius, Size quads);

}  // namespace sconce::lantern
