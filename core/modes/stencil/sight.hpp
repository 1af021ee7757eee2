#pragma once

#include "core/modes/stencil/pattern.hpp"

/// What opaque cells hide from a viewer.
namespace sconce::stencil {

enum class Sight : std::uint8_t { Shadowcast, None, Nox, Ultima };

/// For each cell of the view, the blocker that hides it, or nothing where it is seen. `opaque` is 1 at blockers.
using Hidden = Bitmap<std::optional<Point>>;
Hidden hidden_cells(Sight sight, const Bitmap<std::uint8_t>& opaque, Point viewer);

}  // namespace sconce::stencil
