#pragma once

#include "app/ui/modes/lantern/ramp_commands.hpp"
#include "app/ui/modes/lantern/ramp_drawing.hpp"

namespace sconce::lantern {

/// Draws on a palette's curves or its strip by hand.
class RampPencil {
 public:
  void draw_row(Context& context, const OpenRamp& open);
  /// For the last item, which is the plot.
  void handle_mouse(Context& context, const OpenRamp& open, const RampLayout& layout);
  /// Under the entry that the row shows.
  void draw_marker(const RampLayout& layout) const;

  /// The curves that it draws on.
  std::array<bool, 3> channels{true, true, true};
  Rgba brush{255, 196, 120, 255};

 private:
  /// A freehand stroke in progress.
  struct Stroke {
    Ramp before;
    bool on_curves = false;
    /// The entry and the level where it last was.
    Point last;
  };

  void stroke_to(Point place, Ramp& ramp);

  int entry_ = 0;
  std::optional<Stroke> stroke_;
};

}  // namespace sconce::lantern
