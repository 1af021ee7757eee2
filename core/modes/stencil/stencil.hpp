#pragma once

#include "core/modes/mode.hpp"

/// Darkness stencils: day, night and line of sight, a whole tile at a time.
namespace sconce::stencil {

const Mode& mode();

void describe(std::span<const Scene> scenes, Json& document);
/// A byte for each cell, or else a bit.
std::vector<OutputFile> export_arrays(const ExportJob& job, bool packed);

}  // namespace sconce::stencil
