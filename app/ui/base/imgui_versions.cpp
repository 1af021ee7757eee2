#include "app/ui/base/imgui_versions.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>

// Some packages leave FreeType out. ImGui's own rasteriser then draws the text, without hinting.
#if __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define SCONCE_FREETYPE
#endif

namespace sconce::ui {

void clear_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
#if defined(SCONCE_FREETYPE) && IMGUI_VERSION_NUM >= 19200
  atlas.SetFontLoader(ImGuiFreeType::GetFontLoader());
  atlas.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
#elif defined(SCONCE_FREETYPE)
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
}

void finish_fonts() {
#if IMGUI_VERSION_NUM >= 19200
  // Glyphs are drawn as they are first used, with a renderer or without.
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
  ImGui::GetIO().Fonts->Build();
#endif
}

void add_font(std::string_view file, float size, const ImWchar* ranges, float icon_width) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = icon_width > 0;
  config.GlyphMinAdvanceX = icon_width;
#if IMGUI_VERSION_NUM >= 19200
  // `ranges` no longer limits a font, and a text font's private glyphs would hide the icons.
  static constexpr std::array<ImWchar, 3> private_use{0xE000, 0xF8FF, 0};
  if (!config.MergeMode) config.GlyphExcludeRanges = private_use.data();
#endif
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), size,
                                             &config, ranges);
}

float font_size(const ImFont& font) {
#if IMGUI_VERSION_NUM >= 19200
  return font.LegacySize;
#else
  return font.FontSize;
#endif
}

void complete_style([[maybe_unused]] ImGuiStyle& style) {
#if IMGUI_VERSION_NUM >= 19280
  style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

#if IMGUI_VERSION_NUM >= 18900

void begin_input() {
  // Input hands over one change a frame already, and has the mouse's place, which the GLFW backend queues too.
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
  GImGui->InputEventsQueue.resize(0);
}

void set_key(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }

void set_modifiers(bool ctrl, bool alt, bool shift) {
  set_key(ImGuiMod_Ctrl, ctrl);
  set_key(ImGuiMod_Alt, alt);
  set_key(ImGuiMod_Shift, shift);
}

bool any_key_down() {
  for (int key = ImGuiKey_Tab; key <= ImGuiKey_Z; ++key) {
    if (ImGui::IsKeyDown(static_cast<ImGuiKey>(key))) return true;
  }
  return false;
}

#else

void begin_input() {
  for (int key = 0; key < ImGuiKey_COUNT; ++key) ImGui::GetIO().KeyMap[key] = key;
}

void set_key(ImGuiKey key, bool down) { ImGui::GetIO().KeysDown[key] = down; }

void set_modifiers(bool ctrl, bool alt, bool shift) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = ctrl;
  io.KeyAlt = alt;
  io.KeyShift = shift;
}

bool any_key_down() { return std::ranges::count(ImGui::GetIO().KeysDown, true) > 0; }

#endif

void begin_widgets() {
#if IMGUI_VERSION_NUM >= 19290
  // A typed number shows in the picture at once.
  GImGui->CurrentItemFlags = GImGui->ItemFlagsStack.back() |= ImGuiItemFlags_LiveEditOnInput;
#endif
}

void begin_padded_child(const char* name, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
  ImGui::BeginChild(name, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void background_button(const char* id, ImVec2 size, ImGuiButtonFlags flags) {
#if IMGUI_VERSION_NUM >= 18970
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(id, size, flags);
#else
  ImGui::InvisibleButton(id, size, flags);
  ImGui::SetItemAllowOverlap();
#endif
}

}  // namespace sconce::ui
