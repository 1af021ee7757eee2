#include "app/ui/panels/sheet_form.hpp"

#include <fmt/format.h>

#include "app/editor/sheet_commands.hpp"
#include "app/ui/base/form.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce::ui {

bool frame_grid_rows(FrameGrid& grid, Size picture) {
  const FrameGrid before = grid;
  Size size = grid.size.empty() ? picture : grid.size;
  field_label("Frame size", "Width and height in pixels.");
  if (size_field("##frame size", size, 1, limits::picture_side))
    grid.size = {std::min(size.width, picture.width), std::min(size.height, picture.height)};
  Point gaps{grid.margin, grid.spacing};
  field_label("Margin, gap", "Pixels before the first frame, and between frames.");
  if (pair_field("##gaps", gaps, 0, 256)) grid = {size, gaps.x, gaps.y};
  return grid != before;
}

bool animation_rows(std::vector<Animation>& animations, Id& chosen) {
  const std::vector<Animation> before = animations;
  const std::array<std::string, 5> directions{"No", "Down", "Up", "Left", "Right"};
  const float side = ImGui::GetFrameHeight();
  for_visible_rows(before.size(), [&](int i) {
    const Animation& animation = before[i];
    const bool is_chosen = animation.id == chosen;
    if (list_row("animation", i, is_chosen, side, -side)) chosen = animation.id;
    const ImRect box(item_box().Min + ImVec2(em(0.4F), 0), item_box().Max - ImVec2(em(0.4F), 0));
    draw_text({box.Min, box.Max - ImVec2(em(4.5F), 0)}, animation.name, is_chosen ? color::accent : color::text);
    draw_text(box, counted(std::ssize(animation.frames), "frame"), color::dim, 1);
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("remove animation {}", i).c_str(), icon::remove)) erase_id(animations, animation.id);
    tooltip("Delete this animation");
  });
  if (Animation* animation = edit_id(animations, chosen)) {
    ImGui::Spacing();
    field_label("Name");
    text_field("##animation name", animation->name);
    field_label("Ticks a frame", "How long each frame shows. A tick is 1/60 second.");
    slider("##animation speed", animation->ticks_per_frame, 1, 60);
    auto direction = static_cast<int>(animation->walks);
    field_label(
        "Walks",
        "The player shows this animation when walking this way. Left and right mirror each other if one is missing.");
    if (dropdown("##walks", direction, directions))
      editor::set_direction(*animation, static_cast<Direction>(direction));
    field_label("Mirrored", "The frames show flipped across, and are still lit from the light's side.");
    ImGui::Checkbox("##mirrored", &animation->mirrored);
    ImGui::SameLine();
    if (ImGui::Button("Add its mirror", {-1, 0})) chosen = editor::add_mirror(animations, Animation(*animation)).id;
    tooltip("Adds an animation of the same frames, flipped, that walks the other way");
  }
  return animations != before;
}

}  // namespace sconce::ui
