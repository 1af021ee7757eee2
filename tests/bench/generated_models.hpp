#pragma once

#include "tests/support/workshop.hpp"

namespace sconce::test {

/// The bytes of a rolling landscape in `parts` parts of 2,048 triangles. Any file that it links is written.
/// Empty where `ending`, which has no dot, is not a model's.
std::string generated_model(const Workshop& shop, std::string_view ending, int parts);

}  // namespace sconce::test
