#include "app/ui/base/theme.hpp"

#include <array>
#include <cmath>

#include "app/ui/base/embedded.hpp"
#include "app/ui/base/imgui_versions.hpp"

namespace sconce::ui {
namespace {

void load_fonts(float size) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 11> letters{0x20,   0x17F,  0x1A0,  0x21B,  0x386, 0x45F,
                                                   0x1EA0, 0x1EF9, 0x2010, 0x2026, 0};
  static constexpr std::array<ImWchar, 3> ascii{0x20, 0x7E, 0};
  static constexpr std::array<ImWchar, 7> icons{0xF000, 0xF12D, 0xF183, 0xF1FC, 0xF247, 0xF292, 0};
  clear_fonts();
  add_font(embedded::regular_font, std::round(size), letters.data());
  add_font(embedded::icon_font, std::round(size * 0.88F), icons.data(), std::round(size * 0.88F * 1.2F));
  add_font(embedded::bold_font, std::round(size), letters.data());
  add_font(embedded::bold_font, std::round(size * 0.8F), ascii.data());
  finish_fonts();
}

void set_colors(ImGuiStyle& style) {
  const auto set = [&](std::initializer_list<ImGuiCol> slots, ImU32 value) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(value);
  };
  set({ImGuiCol_Text}, color::text);
  set({ImGuiCol_TextDisabled}, color::dim);
  set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg}, color::bar);
  set({ImGuiCol_PopupBg}, color::popup);
  set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow}, 0);
  set({ImGuiCol_Border, ImGuiCol_Separator}, color::line);
  set({ImGuiCol_FrameBg, ImGuiCol_Button}, color::field);
  set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
       ImGuiCol_ScrollbarGrab},
      color::hover);
  set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive},
      color::pressed);
  set({ImGuiCol_Header}, color::chosen);
  set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, color::accent);
  set({ImGuiCol_SliderGrab}, faded(color::accent, 190));
  set({ImGuiCol_TextSelectedBg}, faded(color::accent, 80));
  set({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 140));
}

}  // namespace

void apply_theme(float scale) {
  load_fonts(base_font_size * scale);
  ImGuiStyle style;
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 5};
  style.ItemInnerSpacing = {6, 4};
  style.WindowRounding = style.PopupRounding = 6;
  style.FrameRounding = style.ChildRounding = 4;
  style.GrabRounding = 3;
  style.GrabMinSize = 6;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  style.DisabledAlpha = 0.4F;
  set_colors(style);
  complete_style(style);
  ImGui::GetStyle() = style;
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  // A blinking cursor would keep an idle editor awake.
  io.ConfigInputTextCursorBlink = false;
}

ImFont* bold_font() { return ImGui::GetIO().Fonts->Fonts[1]; }
ImFont* small_font() { return ImGui::GetIO().Fonts->Fonts[2]; }
float em(float count) { return std::round(count * font_size(*ImGui::GetIO().Fonts->Fonts[0])); }
float hairline() { return std::max(1.0F, em(1 / base_font_size)); }

}  // namespace sconce::ui
