#pragma once

#include "core/formats/model.hpp"

namespace sconce {

/// The default scene of a glTF 2 file, text or binary, in its rest pose. A node's extras may hold "light_type", which
/// its children inherit, and a material's "ignore_light" and "ignore_specular".
Model read_gltf(std::string_view bytes, const LinkReader& read_link);

}  // namespace sconce
