#pragma once

#include "app/ui/modes/lantern/ramp_commands.hpp"
#include "app/ui/modes/lantern/ramp_drawing.hpp"

namespace sconce::lantern {

/// Edits a palette that is a gradient through stops.
class StopEditor {
 public:
  /// Stops that stand for a palette, within the chosen tolerance.
  const Stops& fit(const Ramp& ramp);

  /// For these, the open palette's recipe is stops.
  void draw_row(Context& context, const OpenRamp& open);
  /// For the last item, which is the plot.
  void handle_mouse(Context& context, const OpenRamp& open, const RampLayout& layout);
  void draw_stops(const Stops& stops, const RampLayout& layout) const;

 private:
  /// The palette's stops, with the chosen one kept among them.
  Stops stops_of(const OpenRamp& open);

  int stop_ = 0;
  /// Set while a stop is dragged: which of its channels follow the mouse up and down.
  std::optional<std::array<bool, 3>> held_;
  int tolerance_ = 2;
  /// The palette before the tolerance was first moved, and the stops that were last fitted to it.
  std::pair<Ramp, Stops> fitted_;
};

}  // namespace sconce::lantern
