#pragma once

#include "core/project/project.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce {

/// Checks what no one field shows, such as an id that names nothing. Its Error names the JSON path.
void check_consistency(const Project& project, const Vocabulary& vocabulary);

}  // namespace sconce
