#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/base/image.hpp"

namespace sconce {

bool is_gif(std::string_view bytes);
/// Its first frame. Whatever that does not cover is clear.
Image read_gif(std::string_view bytes);

/// A looping GIF of `ticks` sixtieths of a second. `draw(tick)` gives pictures of one size, for ticks from 0.
/// Players slow down frames shorter than 1/50 s, so a picture that would show for less is left out.
/// A picture of more than 256 colours is reduced to that.
std::string write_gif(int ticks, const std::function<Image(int)>& draw);

}  // namespace sconce
