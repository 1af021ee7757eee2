#include "app/editor/playback.hpp"

namespace sconce::editor {

void Playback::advance(double seconds, const Stage& stage, Movement movement) {
  if (!running()) {
    // The first tick comes at once, so that the briefest tap moves the player.
    part_tick_ = 1;
    if (walker) walker->ticks_walked = 0;
    return;
  }
  // After a stall, skip the time and do not race through it.
  constexpr double most_ticks = 6;
  part_tick_ += std::min(seconds * 60, most_ticks);
  for (; part_tick_ >= 1; --part_tick_, ++tick) {
    if (stage.lone_sheet.empty() && (walker || keys.any()))
      walker = movement(stage, walker.value_or(starting_walker(stage)), keys);
  }
}

}  // namespace sconce::editor
