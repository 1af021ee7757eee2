#pragma once

#include "core/color/picture.hpp"

namespace sconce {

/// Sixteen squares to a row, so that a palette can be looked at and exported like any picture.
Picture swatches_of(const Palette& palette);

}  // namespace sconce
