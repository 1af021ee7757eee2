#pragma once

#include "core/color/picture.hpp"
#include "core/project/project.hpp"

namespace sconce {

/// A proposal for how a picture is cut into frames, from its gutters or from how it repeats.
FrameGrid guess_frame_grid(const Picture& picture);

}  // namespace sconce
