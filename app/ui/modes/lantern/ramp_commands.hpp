#pragma once

#include "app/ui/modes/lantern/desk.hpp"

namespace sconce::lantern {

/// One palette as it stands now.
struct OpenRamp {
  OpenRamp(const Context& context, Slot which);

  Slot slot;
  Edit edit;
  Ramp ramp;
};

/// Whether a shortcut was pressed for the palette editor: while a model is on the canvas, or the mouse is over its
/// pane.
bool pressed_here(const Context& context, std::string_view shortcut);

/// The buttons that act on a whole palette.
class RampCommands {
 public:
  static float width();
  void draw(Context& context, Desk& desk, const OpenRamp& open, Rgba brush);

 private:
  void draw_adjustment(Context& context, const OpenRamp& open);

  std::optional<OpenRamp> copied_;
  /// What the adjustment's sliders start from.
  std::optional<OpenRamp> unadjusted_;
  Adjustment adjustment_;
};

}  // namespace sconce::lantern
