#pragma once

#include "core/pipeline/view.hpp"

namespace sconce {

/// One thing that `sconce export --to` and the editor's Export menu can write.
struct Exporter {
  std::string_view id;
  std::string_view label;
  /// Ends the suggested file name.
  std::string_view suffix;
  std::string (*make)(const Project& project, const View& view, ArtCache& cache);
};

std::span<const Exporter> all_exporters();

/// Throws an Error and writes nothing if art is missing or `path` is a project or linked art.
void export_project(const Project& project, const View& view, const Exporter& exporter, const Path& path,
                    ArtCache& cache);

}  // namespace sconce
