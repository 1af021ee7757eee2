#include "core/modes/pce/budget.hpp"

#include "core/modes/pce/sprite_table.hpp"

namespace sconce::pce {

Budget budget_of(const Scene& scene, const Screen& screen) {
  const Stage& stage = *scene.stage;
  Budget budget{.sprite_palettes = screen.sprite_palettes_wanted, .line_cells = std::ranges::max(screen.line_cells)};
  SpriteMemory memory;
  for (const Sprite& sprite : screen.sprites) {
    const Pose& pose = *sprite.pose;
    const std::size_t index = sprite.pose - scene.poses.data();
    const std::vector<Piece> pieces = index == 0 ? moving_pieces(pose) : still_pieces(pose, screen.light.bounds);
    budget.table_entries += sprite.layers() * static_cast<int>(pieces.size());
    for (const Point place : frames_of_actor(scene, index)) {
      const auto frame = masked_frame(stage, *pose.sheet, *pose.frames, place);
      for (int layer = 0; layer < frame->colors->layers(); ++layer) {
        for (const Piece& piece : pieces) memory.place(frame, layer, piece.art);
      }
    }
  }
  const Point place = screen.light.bounds.origin() / screen_size;
  const auto indices = screen_indices(stage, place);
  const auto characters = stage.memo->get({"pce character count", stage.room->id, place}, indices,
                                          [&] { return static_cast<int>(characters_of(*indices).patterns.size()); });
  budget.vram = table_words + *characters * character_words + memory.words();
  return budget;
}

}  // namespace sconce::pce
