#include "app/ui/base/form.hpp"
#include "app/ui/modes/mode_extras.hpp"
#include "app/ui/modes/stencil/clock_strip.hpp"
#include "core/modes/stencil/darkness.hpp"
#include "core/modes/stencil/phases.hpp"
#include "core/modes/stencil/settings.hpp"

namespace sconce::ui {
namespace {

/// A line round the visible cells.
void trace_pattern(const stencil::Pattern& pattern, Rect cells, Size tile, const CanvasView& view, ImU32 tint) {
  const auto is_visible = [&](Point p) { return pattern.bounds().contains(p) && pattern[p] == stencil::visible; };
  for (const Point p : Points(Size{cells.width + 1, cells.height + 1})) {
    const ImRect box = view.box(Rect::cell(p + cells.origin(), tile));
    const ImVec2 half{hairline(), hairline()};
    if (is_visible(p) != is_visible({p.x - 1, p.y}))
      ImGui::GetWindowDrawList()->AddRectFilled(box.Min - half, box.GetBL() + half, tint);
    if (is_visible(p) != is_visible({p.x, p.y - 1}))
      ImGui::GetWindowDrawList()->AddRectFilled(box.Min - half, box.GetTR() + half, tint);
  }
}

bool paints_pattern(const editor::Editor& editor) {
  return editor.layer() == &stencil::settings::pattern_layer && editor::paints(editor.tool());
}

class StencilExtras final : public ModeExtras {
 public:
  float strip_height(const Context& context) const override {
    return context.room() != nullptr ? ClockStrip::height() : 0;
  }
  void draw_strip(Context& context) override { clock_.draw(context); }

  void draw_budgets(Context& context) override {
    if (context.room() == nullptr) return;
    const stencil::Darkness darkness(*context.scene);
    int shown = 0;
    for (const Point p : Points(darkness.cells.size())) shown += int{!darkness.is_dark(p)};
    meter("Visible cells", shown, static_cast<int>(darkness.cells.size().area()), "The tiles that the game draws now.");
  }

  void draw_inspector(Context& context) override {
    if (context.room() == nullptr || !paints_pattern(context.editor)) return;
    const stencil::Darkness darkness(*context.scene);
    if (darkness.phase == stencil::day) {
      wrapped_text("By day all is visible. Choose another phase under the canvas to paint it.", color::warning);
      return;
    }
    field_label("Onion skin", "Outlines the phase before in blue, or the one after in red.");
    segments("onion", onion_, std::array<std::string, 3>{"Before", "None", "After"});
    field_label("Generate", "Replaces this phase's pattern with a shape round the player.");
    int pressed = -1;
    bool changed = segments("outline", pressed, std::array<std::string, 3>{"Round", "Box", "Diamond"});
    if (changed) outline_ = static_cast<stencil::Outline>(pressed);
    field_label("Radius across");
    changed |= slider("##radius across", radius_.x, 0, darkness.cells.width);
    field_label("Radius down");
    changed |= slider("##radius down", radius_.y, 0, darkness.cells.height);
    ImGui::Spacing();
    if (!changed) return;
    context.editor.document.edit("Generate pattern", [&](Project& project) {
      stencil::store_pattern(project, context.room()->id, darkness.phase,
                             stencil::generated(darkness.cells.size(), outline_, radius_));
    });
  }

  void draw_over_canvas(const Context& context, const CanvasView& view) override {
    editor::Editor& editor = context.editor;
    if (context.room() == nullptr) return;
    const Scene scene = *editor.scene();
    const stencil::Darkness darkness(scene);
    const Size tile = scene.stage->tiles.tile;
    if (paints_pattern(editor)) {
      view.grid(darkness.cells.pixels(tile), tile, IM_COL32(255, 255, 255, 30));
      const int neighbour = floor_mod(darkness.phase + onion_ - 1, stencil::phase_count);
      const stencil::Pattern skin = stencil::phase_pattern(scene.stage->project, scene.stage->settings(), neighbour);
      trace_pattern(skin, darkness.cells, tile, view, onion_ == 0 ? color::note : color::error);
      trace_pattern(darkness.pattern, darkness.cells, tile, view, color::accent);
    } else if (editor.work.hover && darkness.cells.contains(*editor.work.hover / tile)) {
      const Point p = *editor.work.hover / tile - darkness.cells.origin();
      if (const auto blocker = (*darkness.hidden)[p]; blocker && darkness.is_lit(p))
        view.outline(Rect::cell(*blocker + darkness.cells.origin(), tile), color::error);
    }
  }

  bool offers(const Context& /*context*/, const Setting& setting) const override {
    return setting.owner != Owner::Asset || setting.type != Setting::Type::Text;
  }

 private:
  ClockStrip clock_;
  /// 0 before, 1 none, 2 after.
  int onion_ = 2;
  stencil::Outline outline_ = stencil::Outline::Round;
  Point radius_{4, 3};
};

}  // namespace

std::unique_ptr<ModeExtras> make_stencil_extras() { return std::make_unique<StencilExtras>(); }

}  // namespace sconce::ui
