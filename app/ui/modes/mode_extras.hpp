#pragma once

#include "app/editor/gesture.hpp"
#include "app/ui/canvas/canvas_view.hpp"

namespace sconce::ui {

/// What a mode adds to the editor beyond its settings and layers, which the panels draw for any mode.
class ModeExtras {
 public:
  virtual ~ModeExtras() = default;
  /// "Palettes and budgets", at the foot of the inspector.
  virtual void draw_budgets(Context& /*context*/) {}
  /// The mode's own rows, at the head of the inspector's Lighting section.
  virtual void draw_inspector(Context& /*context*/) {}
  /// Draws a setting's widget where the usual one will not do, and says whether it did. `value` is stored if it
  /// changes.
  virtual bool draw_field(Context& /*context*/, const Setting& /*setting*/, SettingValue& /*value*/) { return false; }
  /// A pane under the canvas, where this height is not 0.
  virtual float strip_height(const Context& /*context*/) const { return 0; }
  virtual void draw_strip(Context& /*context*/) {}
  /// While one of the mode's assets is open, these fill the canvas, the inspector and the pane of contents.
  virtual void draw_asset(Context& /*context*/) {}
  virtual void draw_asset_inspector(Context& /*context*/) {}
  virtual void draw_asset_contents(Context& /*context*/) {}
  virtual void draw_over_canvas(const Context& /*context*/, const CanvasView& /*view*/) {}
  /// Takes a press on one of the mode's own handles.
  virtual std::optional<editor::Gesture> grab(const Context& /*context*/, const CanvasView& /*view*/) {
    return std::nullopt;
  }
  /// Whether the inspector should offer this setting, as things stand.
  virtual bool offers(const Context& /*context*/, const Setting& /*setting*/) const { return true; }
};

std::unique_ptr<ModeExtras> make_extras(const Mode& mode);
std::unique_ptr<ModeExtras> make_pce_extras();
std::unique_ptr<ModeExtras> make_md_extras();
std::unique_ptr<ModeExtras> make_lantern_extras();
std::unique_ptr<ModeExtras> make_lightmap_extras();
std::unique_ptr<ModeExtras> make_bump_extras();
std::unique_ptr<ModeExtras> make_stencil_extras();

}  // namespace sconce::ui
