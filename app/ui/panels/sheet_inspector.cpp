#include "app/ui/panels/sheet_inspector.hpp"

#include "app/editor/import_commands.hpp"
#include "app/editor/sheet_commands.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/panels/setting_rows.hpp"
#include "app/ui/panels/sheet_form.hpp"

namespace sconce::ui {
namespace {

void draw_animations(Context& context, const Sheet& sheet) {
  editor::Editor& editor = context.editor;
  const bool open = section("Animations", 1);
  ImGui::SameLine(0, 0);
  action_button(context, "animate", icon::add, 0, editor::info_of(editor::Tool::Animate).hint);
  if (!open) return;
  if (sheet.animations.empty()) wrapped_text("Press N, then drag along a row or a column of frames.");
  std::vector<Animation> animations = sheet.animations;
  Id chosen = editor.work.shot.animation;
  if (animation_rows(animations, chosen)) editor::set_animations(editor, std::move(animations));
  if (chosen != editor.work.shot.animation) editor::choose_animation(editor, chosen);
}

}  // namespace

void draw_sheet_inspector(Context& context, ModeExtras& extras) {
  editor::Editor& editor = context.editor;
  const Sheet& sheet = *context.sheet();
  if (context.frames() != nullptr && section("Lighting")) {
    extras.draw_inspector(context);
    setting_rows(context, extras, {Owner::Sheet, sheet.id}, context.scene->stage->settings(sheet), {Owner::Sheet});
  }
  draw_animations(context, sheet);
  if (!section("Sheet")) return;
  std::string name = sheet.name;
  field_label("Name");
  if (text_field("##sheet name", name)) editor.edit_sheet("Rename sheet", [&](Sheet& edited) { edited.name = name; });
  field_label("Linked picture", to_text(sheet.picture));
  if (list_row("relink", 0, false, ImGui::GetFrameHeight()))
    context.later([&editor, path = sheet.picture] { editor::ask_to_relink(editor, path); });
  draw_text({item_box().Min + ImVec2(em(0.45F), 0), item_box().Max}, to_text(sheet.picture.filename()), color::text);
  tooltip("Link another picture");
  // Tiled and Aseprite decide how their files are cut.
  if (!sheet.tiled_source.empty() || (context.frames() != nullptr && has_own_frames(*context.frames()->picture)))
    return;
  FrameGrid grid = sheet.grid;
  const Size picture = context.frames() != nullptr ? context.frames()->picture->size() : grid.size;
  if (frame_grid_rows(grid, picture)) editor.edit_sheet("Change frames", [&](Sheet& edited) { edited.grid = grid; });
}

}  // namespace sconce::ui
