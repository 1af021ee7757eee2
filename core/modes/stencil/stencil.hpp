#pragma once

#include "core/modes/mode.hpp"

namespace sconce::stencil {

const Mode& mode();

}  // namespace sconce::stencil
