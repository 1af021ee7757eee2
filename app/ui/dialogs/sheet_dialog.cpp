#include <fmt/format.h>

#include "app/editor/import_commands.hpp"
#include "app/editor/sheet_commands.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/canvas/canvas_view.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/panels/sheet_form.hpp"
#include "core/base/text.hpp"

namespace sconce::ui {

void SheetDialogView::draw_picture(editor::SheetDialog& dialog, ImVec2 size) {
  ImportOptions& options = dialog.options;
  const Frames frames(dialog.picture, options.grid);
  const ImVec2 art = to_vec(dialog.picture->size());
  const float zoom = std::clamp(ImFloor(std::min((size.x - em(1)) / art.x, (size.y - em(1)) / art.y)), 1.0F, em(1));
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color::canvas);
  ImGui::BeginChild("picture", size, false, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::SetCursorPos(ImMax(ImFloor((size - art * zoom) * 0.5F), {0, 0}));
  ImGui::InvisibleButton("frames", art * zoom);
  const ImVec2 corner = ImGui::GetWindowPos();
  const CanvasView view{
      editor::Viewport::fixed(to_size(size), static_cast<int>(zoom), to_point(item_box().Min - corner)), corner};
  const Point frame = frames.frame_at(view.pixel_at(ImGui::GetMousePos()));
  if (ImGui::IsItemActivated()) {
    start_ = frame;
    before_drag_ = options.animations;
  }
  const bool is_sprites = !options.as_room && !options.as_tileset;
  if (is_sprites && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && frames.has(start_)) {
    options.animations = before_drag_;
    chosen_ = editor::add_animation(options.animations, editor::frame_run(frames, start_, frame), frames.count).id;
  }
  view.backdrop(dialog.picture->colors.bounds());
  texture_.draw(item_box().Min, zoom);
  if (!options.as_room) view.frame_outlines(frames);
  for (const Animation& animation : is_sprites ? options.animations : std::vector<Animation>{}) {
    view.animation_path(frames, animation.frames, animation.id == chosen_ ? color::accent : color::note);
  }
  ImGui::EndChild();
  ImGui::PopStyleColor();
}

void SheetDialogView::draw(DialogFrame& frame, editor::SheetDialog& dialog) {
  if (frame.opening) texture_.show(frame.context.textures, dialog.picture->colors);
  ImportOptions& options = dialog.options;
  const ImVec2 size = ImMin({em(28), em(30)}, ImGui::GetIO().DisplaySize - ImVec2(em(25), em(9)));
  heading("Import " + to_text(dialog.path.filename()));
  draw_picture(dialog, ImMax(size, {em(4), em(4)}));
  ImGui::SameLine(0, em(0.9F));
  ImGui::BeginChild("form", {em(20), std::max(em(4), size.y)});
  int kind = options.as_room ? 2 : int{options.as_tileset};
  field_label("Use as");
  segments("kind", kind, std::array<std::string, 3>{"Sprites", "Tiles", "Room"});
  options.as_tileset = kind == 1;
  options.as_room = kind == 2;
  if (!options.as_room) frame_grid_rows(options.grid, dialog.picture->size());
  const Size count = Frames(dialog.picture, options.grid).count;
  if (!options.as_room)
    text(fmt::format("{} by {}", counted(count.width, "column"), counted(count.height, "row")),
         count.empty() ? color::error : color::dim);
  if (kind == 0) {
    ImGui::Dummy({0, em(0.3F)});
    heading("Animations");
    wrapped_text("Drag along a row or a column of the picture to add one. You can also do this later.");
    animation_rows(options.animations, chosen_);
  }
  ImGui::EndChild();

  start_button_row(2);
  if (ImGui::Button("Cancel", {button_width(), 0})) frame.finish();
  ImGui::SameLine();
  const bool possible = options.as_room || !count.empty();
  ImGui::BeginDisabled(!possible);
  if (primary_button("Import", button_width()) ||
      (possible && frame.pressed("Enter") && !ImGui::GetIO().WantTextInput)) {
    if (kind != 0) options.animations.clear();
    frame.finish([&editor = frame.context.editor, dialog] { editor::confirm_sheet(editor, dialog); });
  }
  ImGui::EndDisabled();
}

}  // namespace sconce::ui
