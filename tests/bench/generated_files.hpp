#pragma once

#include "tests/support/workshop.hpp"

namespace sconce::test {

/// One for each ending that can be imported, and for each way in which Tiled stores a layer: "png", "tmx+zlib".
std::vector<std::string> import_formats();

/// Writes a file of a usual size `times` over, or that many files where the format has one size.
/// Throws an Error for a format that it cannot write.
std::vector<Path> generate_files(const Workshop& shop, std::string_view format, int times);

}  // namespace sconce::test
