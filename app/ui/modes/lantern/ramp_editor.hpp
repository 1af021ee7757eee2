#pragma once

#include "app/ui/modes/lantern/ramp_commands.hpp"
#include "app/ui/modes/lantern/ramp_drawing.hpp"

namespace sconce::lantern {

/// One palette as curves and as a strip, with the ways of changing it.
class RampEditor {
 public:
  static float height();
  void draw(Context& context, Desk& desk);

 private:
  enum class Method { Draw, Stops, Generator };
  struct Layout {
    RampBox curves;
    RampBox strip;
    RampBox stops;
  };
  /// A freehand stroke in progress.
  struct Stroke {
    Ramp before;
    bool on_curves = false;
    /// The entry and the level where it last was.
    Point last;
  };

  Method method_of(const Edit& edit) const;
  void draw_header(Context& context, Desk& desk, const OpenRamp& open);
  void draw_pencil_row(Context& context, const OpenRamp& open);
  void draw_stop_row(Context& context, const OpenRamp& open);
  void draw_plot(Context& context, Desk& desk, const OpenRamp& open);
  void use_pencil(Context& context, const OpenRamp& open, const Layout& layout);
  void stroke_to(Point place, Ramp& ramp);
  void drag_stops(Context& context, const OpenRamp& open, const Layout& layout);
  void draw_stops(const Stops& stops, const Layout& layout) const;

  RampCommands commands_;
  Texture strip_;
  /// The palette that the pencil was taken up for, though it has a recipe.
  std::optional<Slot> drawing_on_;
  std::array<bool, 3> channels_{true, true, true};
  Rgba brush_{255, 196, 120, 255};
  int entry_ = 0;
  std::optional<Stroke> stroke_;
  int stop_ = 0;
  /// Set while a stop is dragged: which of its channels follow the mouse up and down.
  std::optional<std::array<bool, 3>> held_;
  int tolerance_ = 2;
  /// The palette before the tolerance was first moved, and the stops that were last fitted to it.
  std::pair<Ramp, Stops> fitted_;
};

}  // namespace sconce::lantern
