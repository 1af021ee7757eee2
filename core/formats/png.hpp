#pragma once

#include <string>
#include <string_view>

#include "core/color/picture.hpp"

namespace sconce {

bool is_png(std::string_view bytes);
/// Any colour type, depth and interlacing. Values are taken as stored: gamma and profiles are not applied.
Picture read_png(std::string_view bytes);
/// 8-bit RGBA.
std::string write_png(const Image& image);
/// 8-bit indexed, with the palette in the order given.
std::string write_png(const Bitmap<std::uint8_t>& indices, const Palette& palette);

}  // namespace sconce
