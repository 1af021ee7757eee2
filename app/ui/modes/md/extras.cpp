#include "app/editor/surface.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/modes/fit_panel.hpp"
#include "app/ui/modes/md/budgets.hpp"
#include "app/ui/modes/mode_extras.hpp"
#include "core/modes/md/brush.hpp"
#include "core/modes/md/screen.hpp"

namespace sconce::ui {
namespace {

/// Crosses the cells that the light brush, with its present value, cannot change.
void cross_stuck_cells(editor::Editor& editor, const Scene& scene, const CanvasView& view) {
  const editor::Surface surface = editor::layer_surface(scene, md::settings::light_layer, 1);
  const auto setup = md::setup_of(scene);
  const bool wants_lit = editor.work.brush.value(editor.layer()) == md::settings::lit;
  const Rect visible = view.viewport.visible();
  Rect cells = Rect::spanning(surface.cell_at(visible.origin()), surface.cell_at(visible.last())) & surface.bounds;
  // All over the picture they would hide it, so they show round the brush.
  const int reach = editor.work.brush.width / 2 + 5;
  const Point centre = surface.cell_at(*editor.work.hover);
  cells = cells & Rect::spanning(centre - Point{reach, reach}, centre + Point{reach, reach});
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const Point cell : Points(cells)) {
    if (md::is_lit(setup->planes, cell) == wants_lit || !md::planes_to_turn(setup->planes, cell).empty()) continue;
    ImRect box = view.box(surface.pixels_of(Rect::at(cell, {1, 1})));
    box.Expand(-box.GetWidth() / 3.2F);
    draw.AddLine(box.Min, box.Max, color::error, 1.5F * hairline());
    draw.AddLine(box.GetTR(), box.GetBL(), color::error, 1.5F * hairline());
  }
}

class MdExtras final : public ModeExtras {
 public:
  void draw_budgets(Context& context) override { budgets_.draw(context); }

  void draw_inspector(Context& context) override {
    if (context.room() == nullptr) return;
    editor::Editor& editor = context.editor;
    const bool follows = md::setup_of(*context.scene)->planes.follows_lights;
    if (editor.layer() == &md::settings::light_layer && editor::paints(editor.tool())) {
      wrapped_text(
          "A red cross marks a cell that no plane can change without changing what is in front. Use a plane's "
          "priority, or operators, there.");
    } else if (follows) {
      wrapped_text("Priority follows the lights until you paint it.");
    }
    const ImVec2 half{ImFloor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2), 0};
    if (ImGui::Button("A high, B low", half)) editor.edit_room("Apply preset", md::apply_foreground_preset);
    tooltip("The usual starting point", {},
            "Plane A all high, plane B all low, and every actor on the sprite priority map. It replaces the planes' "
            "paint.");
    ImGui::SameLine();
    ImGui::BeginDisabled(follows);
    if (ImGui::Button("Clear priority", half))
      editor.edit_room("Clear priority", [](Room& room) { md::reset_priority(room, "auto"); });
    ImGui::EndDisabled();
    tooltip("Removes the planes' paint", {},
            "Priority then comes from the art if that has any, or else follows the lights.");
  }

  void draw_over_canvas(const Context& context, const CanvasView& view) override {
    editor::Editor& editor = context.editor;
    if (context.room() == nullptr) return;
    const Scene scene = *editor.scene();
    if (editor.work.hover && editor.layer() == &md::settings::light_layer && editor::paints(editor.tool()))
      cross_stuck_cells(editor, scene, view);
    if (editor.view.handles) draw_line_chart(scene, view);
  }

  bool draw_field(Context& context, const Setting& setting, SettingValue& value) override {
    return fit_.draw_field(context, setting, value, md::normal_ramp);
  }

  bool offers(const Context& context, const Setting& setting) const override {
    if (context.room() == nullptr) return true;
    const md::Planes& planes = md::setup_of(*context.scene)->planes;
    if (&setting == &md::settings::window) return planes.art->uses(md::Window) || planes.window != Point{};
    return &setting == &md::settings::radius ? planes.follows_lights : &setting != &md::settings::discs;
  }

 private:
  FitPanel fit_;
  MdBudgets budgets_;
};

}  // namespace

std::unique_ptr<ModeExtras> make_md_extras() { return std::make_unique<MdExtras>(); }

}  // namespace sconce::ui
