#include "app/ui/base/form.hpp"
#include "app/ui/modes/art_palette_table.hpp"
#include "app/ui/modes/light_extras.hpp"
#include "core/modes/bump/settings.hpp"
#include "core/scene/sheet_heights.hpp"

namespace sconce::ui {
namespace {

class BumpExtras final : public LightExtras {
 public:
  void draw_budgets(Context& context) override {
    const Stage& stage = *context.scene->stage;
    if (stage.settings().is_on(bump::settings::keep_palette)) return draw_art_palette(*art_palette(stage, false));
    wrapped_text("True colour, with no limits.");
  }

  /// A sheet's preview has a light of its own, which is no part of the project.
  void draw_inspector(Context& context) override {
    if (context.sheet() == nullptr) return;
    const Setting& setting = bump::settings::light_height;
    Settings& own = context.editor.work.shot.light_settings;
    int height = context.scene->stage->settings(&own).number(setting);
    field_label("Light height", "Of the preview's light, in pixels. A low light rakes across the relief.",
                ImGui::GetFrameHeight());
    if (slider("##light height", height, setting.low, 96)) own[std::string(setting.key)] = height;
  }

  bool offers(const Context& context, const Setting& setting) const override {
    const Stage& stage = *context.scene->stage;
    if (&setting == &bump::settings::encoding || &setting == &bump::settings::split)
      return !stage.settings().is_on(bump::settings::exact);
    if (context.sheet() == nullptr) return LightExtras::offers(context, setting);
    return heights::has_effect(setting, stage.settings(*context.sheet()));
  }
};

}  // namespace

std::unique_ptr<ModeExtras> make_bump_extras() { return std::make_unique<BumpExtras>(); }

}  // namespace sconce::ui
