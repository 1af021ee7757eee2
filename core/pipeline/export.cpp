#include "core/pipeline/export.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/palette_files.hpp"
#include "core/formats/png.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/export_json.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/usage_error.hpp"

namespace sconce {
namespace {

std::vector<OutputFile> export_png(const ExportJob& job) {
  return {{.bytes = write_png(render_view(*find_mode(job.project.mode), job.shown()))}};
}

Palette palette_of(const ExportJob& job) {
  const Mode& mode = *find_mode(job.project.mode);
  const Scene scene = job.shown();
  if (Palette own = mode.palette(scene); !own.empty()) return own;
  Palette palette;
  std::set<Rgba> seen;
  const Image image = render_view(mode, scene);
  for (const Rgba color : image.values()) {
    if (color.visible() && seen.insert(color).second) palette.push_back(color);
    if (palette.size() > most_palette_colors)
      throw Error(fmt::format("the picture has over {} colours, which is too many for a palette", most_palette_colors));
  }
  return palette;
}

std::vector<OutputFile> export_palette(const ExportJob& job) {
  return {{.bytes = write_palette(palette_of(job), palette_format_for(job.extension).value_or(PaletteFormat::Gimp),
                                  job.name)}};
}

std::vector<OutputFile> export_raw_palette(const ExportJob& job) {
  return {{.bytes = write_palette(palette_of(job), PaletteFormat::Raw)}};
}

const Exporter palette_exporter{
    "palette", "Palette (GIMP, JASC, ACT or hex)", ".gpl", export_palette, {}, {".pal", ".act", ".hex"}};
const Exporter raw_palette_exporter{"raw-palette", "Palette (raw RGB)", ".pal", export_raw_palette};
const Exporter json_exporter{"json", "Game data (JSON)", ".export.json", export_json};
const Exporter png_exporter{"png", "Picture (PNG)", ".png", export_png};

}  // namespace

std::span<const Exporter* const> all_exporters() {
  static const std::vector<const Exporter*> all = [] {
    std::vector exporters{&json_exporter, &png_exporter, &palette_exporter, &raw_palette_exporter};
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
  return exporter.make({exported, cache, SymbolMaker().make(split(name, '.').front()), extension_of(to_path(name)),
                        [&] { return Shot(project, own, cache).scene(own.tick); }});
}

void run_export(const Project& project, const Export& request, ArtCache& cache) {
  const Exporter* exporter = find_exporter(request.format);
  if (exporter == nullptr)
    throw Error(quote(request.format) + " is not an export format; \"sconce export --help\" lists them");
  const Path path = request.path.has_filename() ? request.path : request.path.parent_path();
  const std::string name = to_text(path.filename());
  std::vector<OutputFile> files = make_export(project, *exporter, request.view, cache, name);
  const bool looks_like_a_file = std::ranges::any_of(files, [&](const OutputFile& file) {
    return path.has_extension() && extension_of(to_path(file.name)) == extension_of(path);
  });
  if (looks_like_a_file && !std::filesystem::is_directory(path))
    throw UsageError(fmt::format("{} writes several files, so give a folder, not {}", exporter->id, quote(name)));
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
