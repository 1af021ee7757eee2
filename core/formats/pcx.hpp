#pragma once

#include <string_view>

#include "core/color/picture.hpp"

namespace sconce {

bool is_pcx(std::string_view bytes);
/// Indexed in 2 to 256 colours, packed or in planes, or 24-bit. The format has no transparency.
Picture read_pcx(std::string_view bytes);

}  // namespace sconce
