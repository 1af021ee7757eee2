#pragma once

#include <string_view>

/// Files that the build copies into the program.
namespace sconce::ui::embedded {

extern const std::string_view regular_font;
extern const std::string_view bold_font;
extern const std::string_view icon_font;
extern const std::string_view app_icon;

}  // namespace sconce::ui::embedded
