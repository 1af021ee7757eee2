#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/image.hpp"

namespace sconce {

using Palette = std::vector<Rgba>;

/// Art as its file holds it. Indexed art also keeps its indices and its palette's order, equal entries included.
struct Picture {
  Image colors;
  Bitmap<std::uint8_t> indices;
  Palette palette;

  bool indexed() const { return !palette.empty(); }
  Size size() const { return colors.size(); }
};

/// Every index is within `palette`.
Picture indexed_picture(Bitmap<std::uint8_t> indices, Palette palette);
/// The picture with every pixel and palette entry of colour `key` made clear.
Picture with_clear_color(Picture picture, Rgba key);

/// "#rrggbb".
std::string to_hex(Rgba color);
/// Reads "#rrggbb" or "rrggbb" as an opaque colour.
std::optional<Rgba> parse_hex(std::string_view text);
/// How a colour setting names this pixel's colour: "@N" in indexed art, where equal entries differ, or else "#rrggbb".
std::string color_name(const Picture& picture, Point pixel);

}  // namespace sconce
