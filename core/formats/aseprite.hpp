#pragma once

#include <string_view>

#include "core/color/picture.hpp"

/// Aseprite's and LibreSprite's .aseprite and .ase files.
namespace sconce::aseprite {

bool is_sprite(std::string_view bytes);

/// Every frame with its visible layers merged, in rows of eight so that adding frames moves none, and a `layout`.
/// An indexed sprite keeps its indices unless blending, or a palette that changes, makes colours that they cannot name.
Picture read(std::string_view bytes);

}  // namespace sconce::aseprite
