#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/image.hpp"

namespace sconce {

using Palette = std::vector<Rgba>;

struct SpriteLayout;

/// Art as its file holds it. Indexed art also keeps its indices and its palette's order, equal entries included.
struct Picture {
  Image colors;
  Bitmap<std::uint8_t> indices;
  Palette palette;
  /// Null unless the file has frames and layers of its own.
  std::shared_ptr<const SpriteLayout> layout;

  bool indexed() const { return !palette.empty(); }
  Size size() const { return colors.size(); }
};

/// What an Aseprite file says beyond its pixels. Its frames lie in the picture in reading order.
struct SpriteLayout {
  struct Tag {
    std::string name;
    /// Frame numbers, as one whole loop plays them.
    std::vector<int> frames;
  };

  Size frame;
  /// How long each frame shows. The picture's last row may have room for more.
  std::vector<int> milliseconds;
  std::vector<Tag> tags;
  /// The layers named "mask", "height" and "operator", which are not part of the art. Each is as large as the picture.
  std::map<std::string, Picture, std::less<>> lighting_layers;
  /// What the file uses that Sconce does not draw, each as "place: what, and what to do".
  std::vector<std::string> undrawn;
};

/// Whether its file holds several frames, so that it cannot be cut any other way.
inline bool has_own_frames(const Picture& picture) { return picture.layout && picture.layout->milliseconds.size() > 1; }

/// Every index is within `palette`.
Picture indexed_picture(Bitmap<std::uint8_t> indices, Palette palette);
/// The picture with every pixel and palette entry of colour `key` made clear.
Picture with_clear_color(Picture picture, Rgba key);

/// A copy of `area`. Whatever of it lies outside is clear, and has index 0.
Picture cropped(const Picture& picture, Rect area);
/// Every channel, alpha too, multiplied by the tint's.
Rgba tinted(Rgba color, Rgba tint);
Picture tinted(Picture picture, Rgba tint);

/// "#rrggbb".
std::string to_hex(Rgba color);
/// Reads "#rrggbb" or "rrggbb" as an opaque colour.
std::optional<Rgba> parse_hex(std::string_view text);
/// How a colour setting names this pixel's colour: "@N" in indexed art, where equal entries differ, or else "#rrggbb".
std::string color_name(const Picture& picture, Point pixel);

}  // namespace sconce
