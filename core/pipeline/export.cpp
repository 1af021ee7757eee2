#include "core/pipeline/export.hpp"

#include "core/base/text.hpp"
#include "core/formats/png.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/export_json.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce {
namespace {

std::vector<OutputFile> export_png(const ExportJob& job) {
  return {{.bytes = write_png(render_view(*find_mode(job.project.mode), job.shown()))}};
}

const Exporter json_exporter{"json", "Game data (JSON)", ".export.json", export_json};
const Exporter png_exporter{"png", "Picture (PNG)", ".png", export_png};

}  // namespace

std::span<const Exporter* const> all_exporters() {
  static const std::vector<const Exporter*> all = [] {
    std::vector exporters{&json_exporter, &png_exporter};
    for (const Mode* mode : all_modes()) {
      for (const Exporter& exporter : mode->info.exporters) exporters.push_back(&exporter);
    }
    return exporters;
  }();
  return all;
}

const Exporter* find_exporter(std::string_view id) {
  const auto found = std::ranges::find(all_exporters(), id, &Exporter::id);
  return found == all_exporters().end() ? nullptr : *found;
}

std::vector<OutputFile> make_export(const Project& project, const Exporter& exporter, const View& view, ArtCache& cache,
                                    std::string_view name) {
  View own = view;
  for (const Mode* mode : all_modes()) {
    if (std::ranges::count(mode->info.exporters, exporter.id, &Exporter::id) > 0) own.mode = mode->info.id;
  }
  const Project exported = adjusted(project, own);
  return exporter.make(
      {exported, cache, SymbolMaker().make(name), [&] { return Shot(project, own, cache).scene(own.tick); }});
}

void run_export(const Project& project, const Export& request, ArtCache& cache) {
  const Exporter* exporter = find_exporter(request.format);
  if (exporter == nullptr)
    throw Error(quote(request.format) + " is not an export format; \"sconce export --help\" lists them");
  const Path path = request.path.has_filename() ? request.path : request.path.parent_path();
  const std::string name = to_text(path.filename());
  std::vector<OutputFile> files = make_export(project, *exporter, request.view, cache, split(name, '.').front());
  if (exporter->suffix.empty()) {
    write_folder(project, cache, path, files);
  } else {
    write_output(project, cache, path, std::move(files.front().bytes));
  }
}

void remember_export(Project& project, Export request) {
  request.path = located(request.path.has_filename() ? request.path : request.path.parent_path());
  const auto same = std::ranges::find_if(project.exports, [&](const Export& other) {
    // Several formats can share a folder.
    return other.path == request.path &&
           (other.format == request.format || !find_exporter(request.format)->suffix.empty());
  });
  (same == project.exports.end() ? project.exports.emplace_back() : *same) = std::move(request);
}

}  // namespace sconce
