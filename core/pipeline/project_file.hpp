#pragma once

#include "core/scene/art_cache.hpp"

namespace sconce {

constexpr std::string_view project_suffix = ".sconce.json";

/// Judged by the name alone.
bool is_project_file(const Path& path);
/// Missing linked files do not stop this: they become problems when a stage is made.
Project open_project(const Path& path);
/// A project file, or any file that can be imported, as a project of that one thing.
/// Paint follows any frames that have moved since the project was saved.
Project open_input(const Path& path, ArtCache& cache);
/// On any failure the old file is left whole.
void save_project(const Project& project, const Path& path);

/// Writes a render or an export. It refuses to replace a project, or any art that `project` links.
void write_output(const Project& project, ArtCache& cache, const Path& path, std::string bytes);

/// The same for a folder of files, which is made if need be.
void write_folder(const Project& project, ArtCache& cache, const Path& folder, std::span<const OutputFile> files);

/// Points every link to `missing` at `found`. Other missing links follow, if they moved the same way.
void relink(Project& project, const Path& missing, const Path& found);

}  // namespace sconce
