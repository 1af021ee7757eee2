#include "app/ui/modes/fit_panel.hpp"
#include "app/ui/modes/mode_extras.hpp"
#include "app/ui/modes/pce/budgets.hpp"
#include "app/ui/modes/pce/mask_handles.hpp"
#include "app/ui/modes/pce/ramp_panel.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::ui {
namespace {

namespace settings = pce::settings;

class PceExtras final : public ModeExtras {
 public:
  void draw_budgets(Context& context) override { draw_pce_budgets(context); }

  void draw_over_canvas(const Context& context, const CanvasView& view) override { draw_mask_handles(context, view); }
  std::optional<editor::Gesture> grab(const Context& context, const CanvasView& view) override {
    return grab_mask_handle(context, view);
  }

  bool draw_field(Context& context, const Setting& setting, SettingValue& value) override {
    if (&setting != &settings::edits) return fit_.draw_field(context, setting, value, linear_ramp);
    ramps_.draw_field(context, value);
    return true;
  }

  bool offers(const Context& context, const Setting& setting) const override {
    if (&setting == &settings::light_color || &setting == &settings::shadow_color)
      return context.scene->stage->settings().text(settings::ramp) == "tinted";
    const auto colors = focused_sprite_colors(context);
    if (!colors) return &setting != &settings::glowing;
    if (&setting == &settings::masked)
      return context.frames()->picture->indexed() || context.sheet()->settings.contains(setting.key);
    if (&setting == &settings::middle_cut) return !colors->masked_in_source && colors->mask_side == 2;
    if (&setting == &settings::column_cuts || &setting == &settings::row_cuts)
      return !colors->masked_in_source && colors->mask_side == 3;
    return &setting != &settings::second_gradient || !colors->masked_in_source;
  }

 private:
  FitPanel fit_;
  RampPanel ramps_;
};

}  // namespace

std::unique_ptr<ModeExtras> make_pce_extras() { return std::make_unique<PceExtras>(); }

}  // namespace sconce::ui
