#pragma once

#include "core/modes/md/room_colors.hpp"

namespace sconce::md {

/// Finds a line of CRAM for each line of indexed art that can keep its indices: its own if that is free, or else
/// another. It sets each survey's `lines`, the entries of `used` that they need, and `cram` to the palettes as the art
/// lists them.
void keep_indices(RoomColors& colors);

}  // namespace sconce::md
