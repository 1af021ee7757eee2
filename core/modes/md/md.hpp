#pragma once

#include "core/modes/mode.hpp"

namespace sconce::md {

const Mode& mode();

}  // namespace sconce::md
