#pragma once

#include "app/ui/modes/mode_extras.hpp"

namespace sconce::ui {

/// For the modes that use the shared light settings: handles on the canvas, and the curve editor.
class LightExtras : public ModeExtras {
 public:
  bool draw_field(Context& context, const Setting& setting, SettingValue& value) override;
  void draw_over_canvas(const Context& context, const CanvasView& view) override;
  std::optional<editor::Gesture> grab(const Context& context, const CanvasView& view) override;
  bool offers(const Context& context, const Setting& setting) const override;

 private:
  /// The point of the curve that is being dragged.
  int held_point_ = -1;
};

}  // namespace sconce::ui
