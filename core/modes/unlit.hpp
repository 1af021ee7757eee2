#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// The art as it was drawn, with its alpha.
const Mode& unlit_mode();

/// Unlit, over what `out` holds of `area`.
void draw_actors(const Scene& scene, Rect area, Image& out);

}  // namespace sconce
