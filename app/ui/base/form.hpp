#pragma once

#include <span>

#include "app/ui/base/widgets.hpp"

/// Labelled rows that edit a value. Each returns whether it changed.
namespace sconce::ui {

/// Starts a row of a form. The next widget fills the rest of it, less `spare`.
void field_label(std::string_view label, std::string_view help = {}, float spare = 0, ImU32 tint = color::dim);
bool text_field(const char* id, std::string& value, const char* hint = "", ImGuiInputTextFlags flags = 0);
bool number_field(const char* id, int& value, int low, int high);
bool pair_field(const char* id, Point& value, int low, int high);
bool size_field(const char* id, Size& value, int low, int high);
bool slider(const char* id, int& value, int low, int high);
bool slider(const char* id, double& value, double low, double high);
/// A swatch that opens a colour picker.
bool rgb_field(const char* id, Rgba& value);
/// A field that opens a list or a picker, with a chip of colour before its caption if given.
void popup_field(const char* id, std::string_view caption, std::optional<Rgba> chip,
                 const std::function<void()>& draw_popup);
/// A field that opens a panel over the editor, whose changes show at once. Returns true on the frame that it is
/// clicked.
bool panel_field(const char* id, std::string_view caption, std::string_view title,
                 const std::function<void()>& draw_panel);
bool dropdown(const char* id, int& chosen, std::span<const std::string> options);
/// Joined buttons, one of which is on.
bool segments(const char* id, int& chosen, std::span<const std::string> options);
/// "used / limit", with a bar that turns red when over.
void meter(std::string_view label, int used, int limit, std::string_view help);

}  // namespace sconce::ui
