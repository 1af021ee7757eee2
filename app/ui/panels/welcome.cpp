#include "app/ui/panels/welcome.hpp"

#include "app/ui/base/widgets.hpp"

namespace sconce::ui {

void draw_welcome(Context& context) {
  const float width = em(21);
  ImGui::SetCursorPos(ImMax(ImFloor((ImGui::GetContentRegionAvail() - ImVec2(width, em(14))) * 0.5F), {0, 0}));
  ImGui::BeginGroup();
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
  heading("Drop a Tiled map or a sprite sheet here");
  text("Sconce links your art and never changes it. The lighting goes in a project of its own.", color::dim);
  ImGui::PopTextWrapPos();
  ImGui::Dummy({0, em(0.5F)});
  for (const char* id : {"import", "open", "add-room", "example-dungeon"}) {
    const editor::Action& action = editor::action(id);
    const char* label = action.label.c_str();
    if (action.id == "import" ? primary_button(label, width) : ImGui::Button(label, {width, 0}))
      context.perform(action);
  }
  ImGui::EndGroup();
}

}  // namespace sconce::ui
