#include "app/ui/base/widgets.hpp"

#include <fmt/format.h>

#include "app/ui/base/imgui_versions.hpp"

namespace sconce::ui {

void text(std::string_view words, ImU32 tint) {
  ImGui::PushStyleColor(ImGuiCol_Text, tint);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
}

void wrapped_text(std::string_view words, ImU32 tint) {
  ImGui::PushTextWrapPos();
  text(words, tint);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
  ImGui::PushFont(bold_font());
  text(words);
  ImGui::PopFont();
}

ImVec2 text_size(std::string_view words, ImFont* font) {
  if (font == nullptr) font = ImGui::GetFont();
  return words.empty() ? ImVec2{0, font_size(*font)}
                       : font->CalcTextSizeA(font_size(*font), FLT_MAX, 0, words.data(), words.data() + words.size());
}

void draw_text(const ImRect& box, std::string_view words, ImU32 tint, float align, ImFont* font) {
  if (font == nullptr) font = ImGui::GetFont();
  std::string shown(words.substr(0, words.find('\n')));
  if (text_size(shown, font).x > box.GetWidth() + 1) {
    const char* end = nullptr;
    font->CalcTextSizeA(font_size(*font), std::max(1.0F, box.GetWidth() - text_size("...", font).x), 0, shown.c_str(),
                        nullptr, &end);
    shown = std::string(shown.c_str(), end) + "...";
  }
  const ImVec2 at = ImFloor(box.Min + (box.GetSize() - text_size(shown, font)) * ImVec2(align, 0.5F));
  ImGui::GetWindowDrawList()->AddText(font, font_size(*font), at, ImGui::GetColorU32(tint), shown.c_str());
}

void draw_tag(ImVec2 centre, std::string_view words, ImU32 tint, ImFont* font) {
  const ImVec2 half = text_size(words, font) * 0.5F + ImVec2(em(0.22F), em(0.06F));
  const ImRect box(ImFloor(centre - half), ImFloor(centre + half));
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, faded(color::canvas, 190), em(0.2F));
  draw_text(box, words, tint, 0.5F, font);
}

ImRect item_box() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

void tooltip(std::string_view title, std::string_view shortcut, std::string_view detail) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive() ||
      GImGui->HoveredIdTimer < tooltip_delay)
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.45F)});
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(24));
  text(title);
  if (!shortcut.empty()) {
    ImGui::SameLine(0, em(0.8F));
    text(shortcut, color::accent);
  }
  if (!detail.empty()) text(detail, color::dim);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

bool icon_button(const char* id, const char* glyph, bool on, float side) {
  if (side == 0) side = ImGui::GetFrameHeight();
  const bool pressed = ImGui::InvisibleButton(id, {side, side});
  const ImRect box = item_box();
  const bool hovered = ImGui::IsItemHovered();
  if (on || hovered)
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, on ? color::chosen : color::hover, em(0.25F));
  draw_text(box, glyph, on ? color::accent : (hovered ? color::text : color::dim), 0.5F);
  return pressed;
}

void action_button(Context& context, std::string_view action_id, const char* glyph, float side,
                   std::string_view detail) {
  const editor::Action& action = editor::action(action_id);
  ImGui::BeginDisabled(!action.is_enabled(context.editor));
  if (icon_button(action.id.c_str(), glyph, action.checked && action.checked(context.editor), side))
    context.perform(action);
  ImGui::EndDisabled();
  tooltip(action.label, editor::shortcut_of(context.editor, action), detail);
}

bool primary_button(const char* label, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, color::accent);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(255, 198, 116, 255));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, IM_COL32(222, 156, 62, 255));
  ImGui::PushStyleColor(ImGuiCol_Text, color::ink);
  ImGui::PushFont(bold_font());
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopFont();
  ImGui::PopStyleColor(4);
  return pressed;
}

bool swatch(const char* id, ImU32 fill, bool chosen, std::string_view mark, float side) {
  if (side == 0) side = ImGui::GetFrameHeight();
  const bool pressed = ImGui::InvisibleButton(id, {side, side});
  ImRect box = item_box();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (chosen || ImGui::IsItemHovered())
    draw.AddRect(box.Min, box.Max, chosen ? color::text : color::dim, em(0.3F), 0, 1.5F * hairline());
  box.Expand(chosen ? -3 * hairline() : -hairline());
  draw.AddRectFilled(box.Min, box.Max, fill, em(0.2F));
  const ImVec4 tone = ImGui::ColorConvertU32ToFloat4(fill);
  draw_text(item_box(), mark, 0.3F * tone.x + 0.6F * tone.y + 0.1F * tone.z > 0.48F ? color::ink : color::text, 0.5F,
            small_font());
  return pressed;
}

bool section(const char* title, int buttons, bool open_at_first) {
  bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(title), open_at_first);
  if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y) ImGui::Dummy({0, em(0.1F)});
  const float side = ImGui::GetFrameHeight();
  if (ImGui::InvisibleButton(
          title, {std::max(side, ImGui::GetContentRegionAvail().x - side * static_cast<float>(buttons)), side}))
    open = !open;
  const ImRect box = item_box();
  draw_text({box.Min - ImVec2(em(0.2F), 0), box.Max}, open ? icon::expanded : icon::collapsed,
            ImGui::IsItemHovered() ? color::text : color::dim);
  draw_text({box.Min + ImVec2(em(1), 0), box.Max}, title, color::text, 0, bold_font());
  return open;
}

bool list_row(const char* kind, int index, bool chosen, float height, float width) {
  const std::string id = fmt::format("{} {}", kind, index);
  const bool pressed =
      ImGui::InvisibleButton(id.c_str(), {std::max(1.0F, ImGui::GetContentRegionAvail().x + width), height});
  if (chosen || ImGui::IsItemHovered()) {
    ImGui::GetWindowDrawList()->AddRectFilled(item_box().Min, item_box().Max, chosen ? color::chosen : color::field,
                                              em(0.25F));
  }
  return pressed;
}

void for_visible_rows(std::size_t count, const std::function<void(int)>& draw_row) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, hairline()});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) draw_row(row);
  }
  ImGui::PopStyleVar();
}

}  // namespace sconce::ui
