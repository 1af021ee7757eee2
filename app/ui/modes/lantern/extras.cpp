#include "app/ui/modes/lantern/model_canvas.hpp"
#include "app/ui/modes/lantern/model_inspector.hpp"
#include "app/ui/modes/lantern/pair_table.hpp"
#include "app/ui/modes/lantern/palette_inspector.hpp"
#include "app/ui/modes/lantern/ramp_editor.hpp"
#include "app/ui/modes/lantern/timeline.hpp"
#include "core/modes/lantern/room.hpp"

namespace sconce::lantern {
namespace {

class LanternExtras final : public ModeExtras {
 public:
  void draw_budgets(Context& context) override { table_.draw(context, desk_); }

  float strip_height(const Context& context) const override {
    return RampEditor::height() + Timeline::height(context) + em(0.6F);
  }
  void draw_strip(Context& context) override {
    ramp_editor_.draw(context, desk_);
    timeline_.draw(context);
  }

  void draw_asset(Context& context) override { canvas_.draw(context, desk_); }
  void draw_asset_contents(Context& context) override { draw_parts(context, desk_); }
  void draw_asset_inspector(Context& context) override {
    const bool is_model = context.asset()->kind == settings::model_kind.id;
    material_section(context, desk_);
    if (is_model) model_section(context);
    if (section("Palette file")) {
      if (is_model) palettes_picker(context);
      file_rows(context);
      blend_rows(context);
    }
    if (section("Light")) angle_rows(context);
    if (!is_model) model_section(context);
    preview_section(context, desk_);
    if (section("Ninja light", 0, false)) ninja_rows(context);
  }

  void draw_inspector(Context& context) override {
    palettes_picker(context);
    if (context.room() == nullptr) return;
    blend_rows(context);
    if (std::ranges::any_of(context.room()->lights, &Light::on)) return;
    field_label("SL light", "It lights a room that has no light of its own.");
    gizmo_.draw(context, desk_, {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}});
  }
  bool offers(const Context& /*context*/, const Setting& setting) const override {
    return &setting != &settings::palettes;
  }

  void draw_over_canvas(const Context& context, const CanvasView& view) override {
    if (context.room() == nullptr) return;
    Scene scene = *context.editor.scene();
    if (const auto hover = context.editor.work.hover) {
      if (const auto probe = probe_room(scene, *hover)) desk_.hovered_spot.set({probe->selection, probe->index});
    }
    const Rect area = scene.stage->tiles.bounds() & view.viewport.visible();
    if (desk_.hovered_index.get() == nullptr || area.empty()) return;
    scene.show = show::index;
    Image levels;
    draw_room(scene, area, levels);
    Image marks(area.size());
    mark_index(levels, *desk_.hovered_index.get(), marks);
    marks_.show(context.textures, marks);
    marks_.draw(view.at(area.origin()), view.zoom());
  }

 private:
  Desk desk_;
  PairTable table_;
  RampEditor ramp_editor_;
  Timeline timeline_;
  ModelCanvas canvas_;
  LightGizmo gizmo_;
  Texture marks_;
};

}  // namespace
}  // namespace sconce::lantern

std::unique_ptr<sconce::ui::ModeExtras> sconce::ui::make_lantern_extras() {
  return std::make_unique<lantern::LanternExtras>();
}
