#include "app/ui/dialogs/dialogs.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/editor/export_commands.hpp"
#include "app/editor/file_commands.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/base/widgets.hpp"
#include "core/base/text.hpp"

namespace sconce::ui {
namespace {

void paragraph(std::string_view words) {
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + em(30));
  text(words, color::dim);
  ImGui::PopTextWrapPos();
  ImGui::Dummy({em(30), 0});
}

void draw_dialog(DialogFrame& frame, const editor::MessageDialog& dialog) {
  heading(dialog.title);
  paragraph(dialog.text);
  start_button_row(1);
  if (primary_button("OK", button_width()) || frame.pressed("Enter")) frame.finish();
}

void draw_dialog(DialogFrame& frame, const editor::ChoiceDialog& dialog) {
  heading(dialog.title);
  paragraph(dialog.text);
  start_button_row(static_cast<int>(dialog.choices.size()));
  for (const auto& choice : std::span(dialog.choices).first(dialog.choices.size() - 1)) {
    if (ImGui::Button(choice.label.c_str(), {button_width(), 0})) frame.finish(choice.take);
    ImGui::SameLine();
  }
  if (primary_button(dialog.choices.back().label.c_str(), button_width()) || frame.pressed("Enter"))
    frame.finish(dialog.choices.back().take);
}

void draw_dialog(DialogFrame& frame, editor::RecordDialog& dialog) {
  Recording& recording = dialog.recording;
  heading("Record animation");
  ImGui::Dummy({em(22), 0});
  int format = int{recording.numbered};
  field_label("As");
  segments("format", format, std::array<std::string, 2>{"Looping GIF", "Numbered PNGs"});
  recording.numbered = format == 1;
  field_label("Ticks", "There are 60 in a second. Ctrl+click to type a value.");
  slider("##ticks", recording.ticks, 1, 600);
  field_label("Scale");
  slider("##scale", recording.scale, 1, 8);
  start_button_row(2);
  if (ImGui::Button("Cancel", {button_width(), 0})) frame.finish();
  ImGui::SameLine();
  if (primary_button("Record...", button_width()) || (frame.pressed("Enter") && !ImGui::GetIO().WantTextInput))
    frame.finish([&editor = frame.context.editor, recording] { editor::ask_to_record(editor, recording); });
}

}  // namespace

float button_width() { return em(6.2F); }

void start_button_row(int count) {
  ImGui::Dummy({0, em(0.2F)});
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float right = ImGui::GetCurrentWindow()->DC.CursorMaxPos.x - ImGui::GetWindowPos().x;
  ImGui::SetCursorPosX(right - static_cast<float>(count) * (button_width() + gap) + gap);
}

void Dialogs::draw(Context& context) {
  auto& dialogs = context.editor.dialogs;
  if (!dialogs.empty() && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
  ImGui::SetNextWindowPos(ImFloor(ImGui::GetIO().DisplaySize * ImVec2(0.5F, 0.46F)), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1), em(0.9F)});
  const bool open = ImGui::BeginPopupModal(
      "dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;
  if (!dialogs.empty()) {
    editor::Dialog& dialog = dialogs.front();
    DialogFrame frame{context, std::exchange(shown_, &dialog) != &dialog};
    const bool has_open_list = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    std::visit(
        [&]<class Kind>(Kind& kind) {
          if constexpr (std::is_same_v<Kind, editor::SheetDialog>) {
            sheet_view_.draw(frame, kind);
          } else {
            draw_dialog(frame, kind);
          }
        },
        dialog);
    if (frame.pressed("Escape") && has_open_list) ImGui::ClosePopupToLevel(1, true);
    if (frame.closed || (frame.pressed("Escape") && !has_open_list)) {
      dialogs.pop_front();
      shown_ = nullptr;
    }
  }
  if (shown_ == nullptr || dialogs.empty()) {
    shown_ = nullptr;
    ImGui::ClearActiveID();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace sconce::ui
