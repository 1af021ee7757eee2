#pragma once

#include <imgui.h>

#include <string_view>

/// What is spelt differently from Dear ImGui 1.86 to 1.92. Only the source file of this header asks for the version.
namespace sconce::ui {

/// Fonts are added between these two.
void clear_fonts();
void finish_fonts();
/// `file` and `ranges` must outlive ImGui. With `icon_width`, the glyphs join the font before.
void add_font(std::string_view file, float size, const ImWchar* ranges, float icon_width = 0);
/// As it was added, in pixels.
float font_size(const ImFont& font);
/// Makes what later versions added to the style look like the rest.
void complete_style(ImGuiStyle& style);

/// Call these before ImGui::NewFrame, starting with `begin_input`.
void begin_input();
void set_key(ImGuiKey key, bool down);
void set_modifiers(bool ctrl, bool alt, bool shift);
/// Whether a key that `set_key` pressed is still down.
bool any_key_down();
/// Call just after ImGui::NewFrame.
void begin_widgets();

/// ImGui::BeginChild with no border, which still takes the style's padding.
void begin_padded_child(const char* name, ImVec2 size, ImGuiWindowFlags flags);
/// An ImGui::InvisibleButton that gives way to widgets drawn over it.
void background_button(const char* id, ImVec2 size, ImGuiButtonFlags flags);

}  // namespace sconce::ui
