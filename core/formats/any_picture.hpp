#pragma once

#include <string_view>
#include <vector>

#include "core/color/picture.hpp"

namespace sconce {

/// PNG, Aseprite, PCX, BMP, TGA, JPEG or GIF (its first frame), told apart by content.
/// The first three keep palette indices.
Picture read_picture(std::string_view bytes);

inline std::vector<std::string_view> picture_endings() {
  return {".png", ".aseprite", ".ase", ".pcx", ".bmp", ".tga", ".gif", ".jpg", ".jpeg"};
}

}  // namespace sconce
