#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/files.hpp"

/// Each target gives any bytes to a group of readers, uses what they accept, and holds them to what their headers
/// promise.
namespace sconce::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
  std::string_view name;
  /// An Error is a fair answer to any input. Anything else that it throws is a find.
  void (*run)(std::string_view input);
  /// Beyond the files in seeds/NAME.
  Seeds (*seeds)();
};

extern const Target aseprite_target, small_target, models_target, gltf_target, tiled_target, project_target,
    settings_target, values_target;

/// Ends the run as a find unless the promise holds.
void require(bool holds, std::string_view promise);

/// For work that nothing may refuse.
template <class Work>
auto must(Work work) {
  try {
    return work();
  } catch (const Error& error) {
    require(false, error.what());
    throw;
  }
}

/// An input may hold several files, with a line of "%%" between them. Empty where it has too few.
std::string_view part_of(std::string_view input, int number);

/// The files with this ending under a folder of the repository.
Seeds files_under(std::string_view folder, std::string_view ending = {});

}  // namespace sconce::fuzz
