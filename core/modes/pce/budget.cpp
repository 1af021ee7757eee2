#include "core/modes/pce/budget.hpp"

#include <bit>
#include <unordered_set>

namespace sconce::pce {
namespace {

/// One entry is 16 or 32 pixels wide, and 16, 32 or 64 high.
int entries_for(Size cells) {
  return ceil_div(cells.width, 2) * (cells.height / 4 + std::popcount(static_cast<unsigned>(cells.height % 4)));
}

void add_cell_patterns(const MaskedFrame& frame, std::unordered_set<std::string>& patterns) {
  for (int layer = 0; layer < frame.colors->layers(); ++layer) {
    for (const Point cell : Points(frame.pixels.bounds().cells(sprite_cell))) {
      std::string pattern;
      for (const Point p : Points(Rect::cell(cell, sprite_cell))) {
        const int pixel = frame.pixels.bounds().contains(p) ? frame.pixels[p] : 0;
        pattern += static_cast<char>(MaskedFrame::layer_of(pixel) == layer ? MaskedFrame::index_of(pixel) : 0);
      }
      patterns.insert(std::move(pattern));
    }
  }
}

}  // namespace

Budget budget_of(const Scene& scene, const Screen& screen) {
  const Stage& stage = *scene.stage;
  Budget budget{.sprite_palettes = screen.sprite_palettes_wanted, .line_cells = std::ranges::max(screen.line_cells)};
  std::set<std::pair<const Sheet*, Point>> counted;
  std::unordered_set<std::string> patterns;
  for (const Sprite& sprite : screen.sprites) {
    budget.table_entries += sprite.layers() * entries_for({sprite.columns(), sprite.cells.height / sprite_cell.height});
    const Pose& pose = *sprite.pose;
    for (const Point frame : frames_of_actor(scene, &pose - scene.poses.data())) {
      if (counted.emplace(pose.sheet, frame).second)
        add_cell_patterns(*masked_frame(stage, *pose.sheet, *pose.frames, frame), patterns);
    }
  }
  const Point place = screen.light.bounds.origin() / screen_size;
  const auto indices = screen_indices(stage, place);
  const auto characters = stage.memo->get({"pce character count", stage.room->id, place}, indices,
                                          [&] { return static_cast<int>(characters_of(*indices).patterns.size()); });
  budget.vram = table_words + *characters * character_words + static_cast<int>(patterns.size()) * sprite_cell_words;
  return budget;
}

}  // namespace sconce::pce
