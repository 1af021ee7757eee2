#include "core/pipeline/contact_sheet.hpp"

#include "core/modes/modes.hpp"
#include "core/pipeline/lettering.hpp"

namespace sconce {
namespace {

/// A mode that shows the whole room shows a screen's worth of it here, round the player.
Rect excerpt_of(const Mode& mode, const Scene& scene) {
  constexpr Size largest{320, 224};
  const Rect view = mode.view(scene);
  const Size size = (Rect::of(view.size()) & Rect::of(largest)).size();
  const bool is_whole_room = view == scene.stage->tiles.bounds();
  const Point focus = is_whole_room ? scene.focus() : view.centre();
  const Point wanted = is_whole_room && scene.camera ? *scene.camera : focus - Rect::of(size).centre();
  return Rect::at(Rect::spanning(view.origin(), {view.right() - size.width, view.bottom() - size.height}).clamp(wanted),
                  size);
}

}  // namespace

ContactSheet::ContactSheet(const Project& project, View view, ArtCache& cache) {
  for (const Mode* mode : lighting_modes()) {
    view.mode = mode->info.id;
    shots_.emplace_back(project, view, cache);
  }
}

Image ContactSheet::render(int tick) const {
  constexpr int columns = 3;
  constexpr int gap = 6;
  constexpr int caption = 12;
  constexpr Rgba paper{22, 23, 28, 255};
  std::vector<Image> pictures(shots_.size());
  Rect cell;
  for (std::size_t i = 0; i < shots_.size(); ++i) {
    const Mode& mode = shots_[i].mode();
    const Scene scene = shots_[i].scene(tick);
    mode.render(scene, excerpt_of(mode, scene), pictures[i]);
    cell = cell | pictures[i].bounds() | Rect::of(lettering_size(mode.info.label));
  }
  const Size pitch{cell.width + gap, caption + cell.height + gap};
  const int count = static_cast<int>(pictures.size());
  Image sheet({gap + columns * pitch.width, gap + ceil_div(count, columns) * pitch.height}, paper);
  for (int i = 0; i < count; ++i) {
    const Point corner = Point{gap, gap} + Point{i % columns, i / columns} * pitch;
    const std::string_view label = shots_[i].mode().info.label;
    draw_lettering(label, corner + Point{(cell.width - lettering_size(label).width) / 2, 0}, {245, 178, 82, 255},
                   sheet);
    const Point origin = corner + Point{0, caption} + cell.centre() - pictures[i].bounds().centre();
    for (const Point p : Points(pictures[i].size())) sheet[origin + p] = over(pictures[i][p], paper);
  }
  return sheet;
}

}  // namespace sconce
