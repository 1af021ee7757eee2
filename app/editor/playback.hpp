#pragma once

#include "core/scene/walk.hpp"

namespace sconce::editor {

/// Time and the player's walk. It is view state: none of it is saved.
struct Playback {
  bool playing = false;
  int tick = 0;
  /// Empty until the player has left its start.
  std::optional<Walker> walker;
  Keys keys;

  /// Holding an arrow key runs time even while paused.
  bool running() const { return playing || keys.any(); }
  /// Runs the ticks that `seconds` of real time bring.
  void advance(double seconds, const Stage& stage, Movement movement);
  void step(int ticks) {
    playing = false;
    tick = std::max(0, tick + ticks);
  }
  void rewind() {
    tick = 0;
    walker.reset();
  }
  double seconds_to_next_tick() const { return (1 - part_tick_) / 60; }

 private:
  double part_tick_ = 1;
};

}  // namespace sconce::editor
