#pragma once

#include "core/pipeline/view.hpp"

namespace sconce {

/// Those for any mode, then each mode's own.
std::span<const Exporter* const> all_exporters();

/// Null for an unknown id.
const Exporter* find_exporter(std::string_view id);

/// The files of an export, made but not written. `name` is the output's, from which generated code takes its symbols.
std::vector<OutputFile> make_export(const Project& project, const Exporter& exporter, const View& view, ArtCache& cache,
                                    std::string_view name = "game");

/// Throws an Error and writes nothing if art is missing, or a file would replace a project or linked art.
void run_export(const Project& project, const Export& request, ArtCache& cache);

/// Adds it to the project's exports, in place of any other to the same path.
void remember_export(Project& project, Export request);

}  // namespace sconce
