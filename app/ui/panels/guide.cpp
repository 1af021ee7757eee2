#include "app/ui/panels/guide.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "app/ui/base/widgets.hpp"

namespace sconce::ui {
namespace {

constexpr std::array guide_steps{
    "Drag one of the rings: each is a light. The arrow keys walk the hero.",
    "Move Drop and Flicker on the right. Ctrl+Z takes anything back.",
    "Click Hero under Sheets to see the nine blocks that light it.",
    "Try the tabs above, or All. Hovering says why a pixel has its colour.",
    "Drop in your own Tiled map and sprites. Export makes a ROM.",
};

}  // namespace

bool Guide::is_due(const editor::Editor& editor) {
  return !editor.preferences.guide_seen && editor.untitled_name == "Dungeon example" && editor.document.path().empty();
}

void Guide::draw(Context& context) {
  const float buttons = em(8.6F);
  ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x - buttons), ImGui::GetFrameHeight()});
  draw_text(item_box(), fmt::format("{} of {}", step_ + 1, guide_steps.size()), color::accent);
  draw_text({item_box().Min + ImVec2(em(3.4F), 0), item_box().Max}, guide_steps[step_], color::text);
  ImGui::SameLine();
  const bool is_last = step_ + 1 == guide_steps.size();
  const bool next = primary_button(is_last ? "Done" : "Next", em(4));
  ImGui::SameLine();
  if (ImGui::Button("Skip") || (next && is_last)) {
    context.editor.preferences.guide_seen = true;
    editor::save_preferences(context.editor);
    step_ = 0;
  } else if (next) {
    ++step_;
  }
}

}  // namespace sconce::ui
