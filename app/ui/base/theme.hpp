#pragma once

#include <imgui.h>

#include "core/base/image.hpp"

namespace sconce::ui {

namespace color {
constexpr ImU32 canvas = IM_COL32(15, 16, 20, 255);
constexpr ImU32 bar = IM_COL32(22, 23, 28, 255);
constexpr ImU32 panel = IM_COL32(29, 30, 37, 255);
constexpr ImU32 popup = IM_COL32(36, 38, 46, 255);
constexpr ImU32 field = IM_COL32(45, 47, 57, 255);
constexpr ImU32 hover = IM_COL32(58, 61, 74, 255);
constexpr ImU32 pressed = IM_COL32(70, 73, 88, 255);
constexpr ImU32 line = IM_COL32(50, 52, 63, 255);
constexpr ImU32 text = IM_COL32(226, 227, 233, 255);
constexpr ImU32 dim = IM_COL32(150, 154, 170, 255);
constexpr ImU32 ink = IM_COL32(22, 18, 12, 255);
constexpr ImU32 accent = IM_COL32(245, 178, 82, 255);
constexpr ImU32 chosen = IM_COL32(245, 178, 82, 48);
constexpr ImU32 error = IM_COL32(244, 112, 108, 255);
constexpr ImU32 warning = IM_COL32(240, 200, 96, 255);
constexpr ImU32 note = IM_COL32(122, 176, 240, 255);
}  // namespace color

/// Fork Awesome's glyphs.
namespace icon {
constexpr const char* actor = "\uf183";
constexpr const char* add = "\uf067";
constexpr const char* animation = "\uf008";
constexpr const char* collapsed = "\uf105";
constexpr const char* compare = "\uf0db";
constexpr const char* duplicate = "\uf24d";
constexpr const char* eraser = "\uf12d";
constexpr const char* error = "\uf057";
constexpr const char* expanded = "\uf107";
constexpr const char* file = "\uf016";
constexpr const char* fill = "\uf043";
constexpr const char* fit = "\uf065";
constexpr const char* flip_x = "\uf07e";
constexpr const char* flip_y = "\uf07d";
constexpr const char* folder = "\uf07b";
constexpr const char* grid = "\uf00a";
constexpr const char* hidden = "\uf070";
constexpr const char* home = "\uf015";
constexpr const char* light = "\uf0eb";
constexpr const char* line = "\uf068";
constexpr const char* link = "\uf0c1";
constexpr const char* lock = "\uf023";
constexpr const char* move = "\uf047";
constexpr const char* note = "\uf05a";
constexpr const char* numbers = "\uf292";
constexpr const char* ok = "\uf00c";
constexpr const char* paint = "\uf1fc";
constexpr const char* pause = "\uf04c";
constexpr const char* pencil = "\uf040";
constexpr const char* pick = "\uf1fb";
constexpr const char* play = "\uf04b";
constexpr const char* polygon = "\uf006";
constexpr const char* rectangle = "\uf096";
constexpr const char* remove = "\uf1f8";
constexpr const char* reset = "\uf0e2";
constexpr const char* rewind = "\uf049";
constexpr const char* select = "\uf247";
constexpr const char* snap = "\uf076";
constexpr const char* step = "\uf051";
constexpr const char* step_back = "\uf048";
constexpr const char* up = "\uf062";
constexpr const char* visible = "\uf06e";
constexpr const char* wand = "\uf0d0";
constexpr const char* warning = "\uf071";
}  // namespace icon

/// The height of the usual text at scale 1, in pixels.
constexpr float base_font_size = 16;

/// Loads the fonts and sets the style for a display with this scale.
void apply_theme(float scale);
ImFont* bold_font();
ImFont* small_font();

/// A length in font heights, rounded to whole pixels. Every size in the UI comes from this.
float em(float count);
/// One pixel at 1x.
float hairline();

constexpr ImU32 to_color(Rgba color) { return IM_COL32(color.r, color.g, color.b, 255); }
constexpr ImU32 faded(ImU32 color, unsigned alpha) { return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT; }

}  // namespace sconce::ui
