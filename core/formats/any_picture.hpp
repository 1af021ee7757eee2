#pragma once

#include <string_view>

#include "core/color/picture.hpp"

namespace sconce {

/// PNG, BMP, TGA, JPEG or GIF (its first frame), told apart by content. Only PNG keeps palette indices.
Picture read_picture(std::string_view bytes);

}  // namespace sconce
