#pragma once

#include "core/modes/mode.hpp"

namespace sconce::lantern {

const Mode& mode();

}  // namespace sconce::lantern
