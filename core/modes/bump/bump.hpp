#pragma once

#include "core/modes/mode.hpp"

namespace sconce::bump {

const Mode& mode();

}  // namespace sconce::bump
