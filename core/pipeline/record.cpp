#include "core/pipeline/record.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/gif.hpp"
#include "core/formats/picture_size.hpp"
#include "core/formats/png.hpp"
#include "core/pipeline/contact_sheet.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce {

namespace {

std::function<Image(int)> camera_for(const Project& project, const View& view, ArtCache& cache) {
  if (view.mode == every_mode)
    return [sheet = ContactSheet(project, view, cache)](int tick) { return sheet.render(tick); };
  return [shot = Shot(project, view, cache)](int tick) { return shot.render(tick); };
}

}  // namespace

void record(const Project& project, const View& view, const Recording& recording, const Path& path, ArtCache& cache) {
  const auto draw = [&, camera = camera_for(project, view, cache)](int elapsed) {
    cache.report(static_cast<double>(elapsed) / recording.ticks);
    Image image = camera(view.tick + elapsed);
    if (recording.scale == 1) return image;
    checked_picture_size(std::int64_t{image.size().width} * recording.scale,
                         std::int64_t{image.size().height} * recording.scale);
    return enlarged(image, recording.scale);
  };
  if (const bool is_gif = extension_of(path) == ".gif"; is_gif || !recording.numbered) {
    write_output(project, cache, path, is_gif ? write_gif(recording.ticks, draw) : write_png(draw(0)));
    return;
  }
  const auto digits = std::max<std::size_t>(4, std::to_string(view.tick + recording.ticks - 1).size());
  std::vector<OutputFile> files;
  std::size_t bytes = 0;
  for (int elapsed = 0; elapsed < recording.ticks; ++elapsed) {
    files.push_back(
        {fmt::format("{}-{:0{}}{}", to_text(path.stem()), view.tick + elapsed, digits, to_text(path.extension())),
         write_png(draw(elapsed))});
    // They are held until all are made, so that a failure leaves none.
    bytes += files.back().bytes.size();
    if (bytes > limits::file_bytes)
      throw Error(to_text(path), "",
                  fmt::format("the pictures are over the limit of {} MB together; record fewer ticks at a time",
                              limits::file_bytes >> 20));
  }
  write_folder(project, cache, located(path).parent_path(), files);
}

}  // namespace sconce
