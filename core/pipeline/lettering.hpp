#pragma once

#include <string_view>

#include "core/base/image.hpp"

/// Capitals 5 pixels by 7, for labels in pictures.
namespace sconce {

Size lettering_size(std::string_view text);
/// Anything but a letter is a space. The text fits in the image.
void draw_lettering(std::string_view text, Point corner, Rgba color, Image& image);

}  // namespace sconce
