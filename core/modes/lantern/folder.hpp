#pragma once

#include "core/scene/art_cache.hpp"

/// Finding the files that go with a model or a palette file. Most were saved on Windows, where letter case is free.
namespace sconce::lantern {

/// By its ending.
bool is_picture_file(const Path& file);

/// The folder's pictures, in natural order of name. None if it cannot be read.
std::vector<Path> pictures_in(const Path& folder);

/// Where a link leads. If nothing is there, a file of that name in any letter case, there or in `folder` itself.
Path find_link(const Path& folder, std::string_view link);

/// A folder's pictures by texture number. Throws an Error if it is not a folder.
std::map<int, Path> numbered_pictures(const Path& folder, ArtCache& cache);

}  // namespace sconce::lantern
