#include "app/ui/base/form.hpp"
#include "app/ui/modes/art_palette_table.hpp"
#include "app/ui/modes/light_extras.hpp"
#include "core/modes/lightmap/settings.hpp"

namespace sconce::ui {
namespace {

class LightMapExtras final : public LightExtras {
 public:
  void draw_budgets(Context& context) override {
    const Stage& stage = *context.scene->stage;
    if (technique(context) != lightmap::Technique::Indexed) return wrapped_text("This technique needs no palette.");
    draw_art_palette(*art_palette(stage, stage.settings().is_on(lightmap::settings::add_shades)));
  }

  void draw_inspector(Context& context) override {
    if (context.sheet() != nullptr)
      wrapped_text("A sheet needs nothing for light maps. The preview uses the room's technique.");
  }

  bool draw_field(Context& context, const Setting& setting, SettingValue& value) override {
    if (&setting != &lightmap::settings::color || lightmap::has_color(technique(context)))
      return LightExtras::draw_field(context, setting, value);
    Rgba color = parse_hex(std::get<std::string>(value)).value();
    if (rgb_field("##lightmap.color", color)) value = to_hex(color);
    if (color != kernels::grey(color.r)) {
      field_label("");
      if (ImGui::Button("Show colours", {ImGui::CalcItemWidth() - ImGui::GetFrameHeight(), 0}))
        context.editor.edit_room("Change technique", [](Room& room) {
          room.settings[std::string(lightmap::settings::technique.key)] = "colored";
        });
      tooltip("This technique has only grey light", {}, "Changes the room's technique to Colored.");
    }
    return true;
  }

  bool offers(const Context& context, const Setting& setting) const override {
    if (&setting == &lightmap::settings::add_shades) return technique(context) == lightmap::Technique::Indexed;
    if (&setting == &lightmap::settings::ambient) return technique(context) != lightmap::Technique::Additive;
    return LightExtras::offers(context, setting);
  }

 private:
  static lightmap::Technique technique(const Context& context) {
    return lightmap::settings::technique_of(context.scene->stage->settings());
  }
};

}  // namespace

std::unique_ptr<ModeExtras> make_lightmap_extras() { return std::make_unique<LightMapExtras>(); }

}  // namespace sconce::ui
