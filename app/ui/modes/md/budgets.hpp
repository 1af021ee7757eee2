#pragma once

#include "app/editor/worker.hpp"
#include "app/ui/base/context.hpp"
#include "app/ui/canvas/canvas_view.hpp"
#include "core/modes/md/vram.hpp"

namespace sconce::ui {

/// The four palette lines, and how much of the console a room asks for.
class MdBudgets {
 public:
  void draw(Context& context);

 private:
  /// Counting a large room's tiles takes a while, so it is done in the background, between gestures.
  void count_vram(Context& context);

  std::shared_ptr<const Stage> counted_;
  std::optional<md::VramUse> vram_;
  editor::Worker<md::VramUse> worker_;
};

/// Beside the screen: for each of its lines, how near the sprites come to the console's limits.
void draw_line_chart(const Scene& scene, const CanvasView& view);

}  // namespace sconce::ui
