#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// The art as it was drawn, with its alpha.
const Mode& unlit_mode();

}  // namespace sconce
