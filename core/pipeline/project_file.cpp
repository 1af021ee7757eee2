#include "core/pipeline/project_file.hpp"

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/follow_frames.hpp"
#include "core/pipeline/import.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/project/project_json.hpp"

namespace sconce {
namespace {

namespace fs = std::filesystem;

/// Links are relative to where the file really is, even when it is reached through a symbolic link.
Path folder_of(const Path& project_file) {
  std::error_code error;
  const Path real = fs::weakly_canonical(located(project_file), error);
  return (error ? located(project_file) : real).parent_path();
}

template <class Visit>
void for_each_link(Project& project, Visit visit) {
  for (auto& sheet : project.sheets) {
    visit(sheet.edit().picture);
    visit(sheet.edit().tiled_source);
  }
  for (auto& room : project.rooms) visit(room.edit().map);
  for_each_settings(project, [&](Settings& settings) {
    for (auto& [key, value] : settings) {
      if (auto* link = std::get_if<Link>(&value)) visit(link->path);
    }
  });
}

/// The files that the project links, and those that they link in turn.
std::set<FileIdentity> linked_files(Project project, ArtCache& cache) {
  std::set<Path> links;
  for_each_link(project, [&](const Path& link) {
    if (!links.insert(link).second || !is_tiled_file(link)) return;
    try {
      cache.map(link);
    } catch (const Error&) {
      return;  // The cache has still noted each file that it reached.
    }
  });
  for (const Shared<Asset>& asset : subject_assets(project)) asset_stage(project, asset, cache);
  std::ranges::move(cache.paths(), std::inserter(links, links.end()));
  std::set<FileIdentity> files;
  for (const Path& link : links) {
    if (const auto identity = identity_of(link)) files.insert(*identity);
  }
  return files;
}

bool holds_a_project(const Path& path) {
  std::error_code error;
  // An export is JSON too, so the name alone does not tell.
  return is_project_file(path) && fs::is_regular_file(path, error) &&
         (lowercase(to_text(path)).ends_with(project_suffix) ||
          read_file(path).substr(0, 64).find("\"sconce\"") != std::string::npos);
}

void refuse_precious(const Project& project, ArtCache& cache, const Path& folder, std::span<const OutputFile> files) {
  std::optional<std::set<FileIdentity>> linked;
  for (const OutputFile& file : files) {
    const Path path = folder / to_path(file.name);
    const auto identity = identity_of(path);
    if (!identity) continue;
    if (!linked) linked = linked_files(project, cache);
    if (linked->contains(*identity))
      throw Error(to_text(path), "", "this is linked art, which Sconce never writes over; choose another name");
    if (holds_a_project(path))
      throw Error(to_text(path), "", "this is a project, which an export would destroy; choose another name");
  }
}

}  // namespace

bool is_project_file(const Path& path) { return extension_of(path) == ".json" && !is_tiled_file(path); }

Project open_project(const Path& path) {
  return in_file(to_text(path), [&] { return project_from_json(read_file(path), folder_of(path), vocabulary()); });
}

Project open_input(const Path& path, ArtCache& cache) {
  Project project = is_project_file(path) ? open_project(path) : Project{};
  if (!is_project_file(path)) import_file(project, path, {}, cache);
  follow_frames(project, cache);
  return project;
}

void save_project(const Project& project, const Path& path) {
  if (!is_project_file(path)) throw Error(to_text(path), "", "a project's name ends in " + std::string(project_suffix));
  const Path folder = folder_of(path);
  const std::string text = project_to_json(project, folder);
  try {
    if (text.size() > limits::file_bytes) throw Error("it would be over the size limit for files");
    project_from_json(text, folder, vocabulary());
  } catch (const Error& error) {
    throw Error(to_text(path), error.place, "not saved, because it could not be opened again: " + error.cause);
  }
  write_file(path, text, Sync::Yes);
}

void write_output(const Project& project, ArtCache& cache, const Path& path, std::string bytes) {
  const std::array files{OutputFile{to_text(path.filename()), std::move(bytes)}};
  refuse_precious(project, cache, path.parent_path(), files);
  cache.report();
  write_files(path.parent_path(), files);
}

void write_folder(const Project& project, ArtCache& cache, const Path& folder, std::span<const OutputFile> files) {
  refuse_precious(project, cache, folder, files);
  cache.report();
  std::error_code error;
  const bool made = fs::create_directories(folder, error);
  if (error)
    throw Error(to_text(folder), "", "this export is a folder, which cannot be made: " + lowercase(error.message()));
  try {
    write_files(folder, files);
  } catch (const Error&) {
    if (made) fs::remove(folder, error);
    throw;
  }
}

void relink(Project& project, const Path& missing, const Path& found) {
  const Path replacement = located(found);
  for_each_link(project, [&](Path& link) {
    if (link.empty()) return;
    std::error_code error;
    const Path moved = (replacement.parent_path() / link.lexically_relative(missing.parent_path())).lexically_normal();
    if (link == missing) {
      link = replacement;
    } else if (!fs::exists(link, error) && fs::exists(moved, error)) {
      link = moved;
    }
  });
}

}  // namespace sconce
