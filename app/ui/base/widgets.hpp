#pragma once

#include <imgui_internal.h>

#include <cmath>

#include "app/ui/base/context.hpp"
#include "app/ui/base/theme.hpp"

/// Sconce's own widgets. Text given as a string_view is only ever drawn: it is never a format or an id.
namespace sconce::ui {

inline ImVec2 to_vec(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline ImVec2 to_vec(Size s) { return to_vec(Point{s.width, s.height}); }
inline Point to_point(ImVec2 v) { return {static_cast<int>(std::floor(v.x)), static_cast<int>(std::floor(v.y))}; }
inline Size to_size(ImVec2 v) { return {to_point(v).x, to_point(v).y}; }

void text(std::string_view words, ImU32 tint = color::text);
void wrapped_text(std::string_view words, ImU32 tint = color::dim);
void heading(std::string_view words);
ImVec2 text_size(std::string_view words, ImFont* font = nullptr);
/// Within `box`, centred from top to bottom and cut short with an ellipsis. `align` is 0 for left, 1 for right.
void draw_text(const ImRect& box, std::string_view words, ImU32 tint, float align = 0, ImFont* font = nullptr);
/// A short label on a dark plate, legible over any art.
void draw_tag(ImVec2 centre, std::string_view words, ImU32 tint = color::text, ImFont* font = nullptr);
ImRect item_box();

/// For the last item, once the mouse has rested on it.
void tooltip(std::string_view title, std::string_view shortcut = {}, std::string_view detail = {});
constexpr float tooltip_delay = 0.45F;

/// Square, and flat until it is hovered or on.
bool icon_button(const char* id, const char* glyph, bool on = false, float side = 0);
/// Shows the action's state, names its shortcut and performs it.
void action_button(Context& context, std::string_view action_id, const char* glyph, float side = 0,
                   std::string_view detail = {});
bool primary_button(const char* label, float width = 0);
/// A filled square. It is ringed when chosen.
bool swatch(const char* id, ImU32 fill, bool chosen, std::string_view mark = {}, float side = 0);

/// A collapsible heading that leaves room for `buttons` icon buttons after it on its line.
bool section(const char* title, int buttons = 0, bool open_at_first = true);
/// A full-width row to click. A negative `width` leaves that much spare. The caller draws in `item_box()`.
bool list_row(const char* kind, int index, bool chosen, float height, float width = 0);
/// Calls `draw_row(index)` for the rows that can be seen.
void for_visible_rows(std::size_t count, const std::function<void(int)>& draw_row);

}  // namespace sconce::ui
