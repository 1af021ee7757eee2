#include "core/modes/pce/display.hpp"

#include <fmt/format.h>

#include "core/formats/palette_files.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {

std::shared_ptr<const Display> display_of(const Stage& stage) {
  const Path& path = stage.settings().path(settings::display);
  return stage.memo->get({"pce display", path.string(), {}}, 0, [&]() -> Display {
    if (path.empty()) return {};
    try {
      Palette colors = in_file(to_text(path), [&] { return read_palette(stage.cache->read(path)); });
      if (colors.size() == Color9::count) return {std::move(colors)};
      throw Error(to_text(path), "", fmt::format("it has {} colours, and a display palette needs 512", colors.size()));
    } catch (const Error& error) {
      return {.problem = link_problem(error, path)};
    }
  });
}

}  // namespace sconce::pce
