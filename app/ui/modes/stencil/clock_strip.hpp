#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The 24-hour clock, with handles for the time, sunrise and sunset, and a button for each phase.
class ClockStrip {
 public:
  static float height();
  void draw(Context& context);

 private:
  void draw_day(Context& context, float width);

  /// What the drag in progress moves, and how many minutes from it the mouse took hold.
  const Setting* held_ = nullptr;
  int grip_ = 0;
};

}  // namespace sconce::ui
