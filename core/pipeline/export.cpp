#include "core/pipeline/export.hpp"

#include "core/formats/png.hpp"
#include "core/pipeline/export_json.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce {
namespace {

std::string export_png(const Project& project, const View& view, ArtCache& cache) {
  return write_png(Shot(project, view, cache).render(view.tick));
}

constexpr std::array exporters{Exporter{"json", "Game data (JSON)", ".export.json", export_json},
                               Exporter{"png", "Picture (PNG)", ".png", export_png}};

}  // namespace

std::span<const Exporter> all_exporters() { return exporters; }

void export_project(const Project& project, const View& view, const Exporter& exporter, const Path& path,
                    ArtCache& cache) {
  write_output(project, cache, path, exporter.make(project, view, cache));
}

}  // namespace sconce
