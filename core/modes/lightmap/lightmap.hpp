#pragma once

#include "core/modes/mode.hpp"

namespace sconce::lightmap {

const Mode& mode();

}  // namespace sconce::lightmap
