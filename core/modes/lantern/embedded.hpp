#pragma once

#include <string_view>

/// Files of assets/lantern that the build puts into the library.
namespace sconce::lantern::embedded {

extern const std::string_view scene;
extern const std::string_view vertex_shader;
extern const std::string_view fragment_shader;

}  // namespace sconce::lantern::embedded
