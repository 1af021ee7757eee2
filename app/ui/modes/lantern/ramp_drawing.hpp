#pragma once

#include "app/ui/modes/lantern/desk.hpp"

namespace sconce::lantern {

constexpr std::array<std::uint8_t Rgba::*, 3> rgb_channels{&Rgba::r, &Rgba::g, &Rgba::b};
constexpr std::array<ImU32, 3> channel_colors{IM_COL32(250, 104, 104, 255), IM_COL32(104, 214, 128, 255),
                                              IM_COL32(104, 160, 255, 255)};

/// A box that runs from entry 0 on the left to entry 255, and from level 0 at the bottom to 255.
struct RampBox : ImRect {
  explicit RampBox(const ImRect& box) : ImRect(box) {}

  float x_of(int index) const { return Min.x + (static_cast<float>(index) + 0.5F) * GetWidth() / 256; }
  float y_of(int level) const { return Max.y - static_cast<float>(level) * GetHeight() / 255; }
  int index_at(float x) const { return static_cast<int>(ImClamp((x - Min.x) * 256 / GetWidth(), 0.0F, 255.0F)); }
  int level_at(float y) const {
    return static_cast<int>(ImClamp((Max.y - y) * 255 / GetHeight() + 0.5F, 0.0F, 255.0F));
  }

  /// `background` is the desk's.
  void draw_strip(Context& context, Texture& texture, const Ramp& ramp, int background) const;
  void draw_curves(const Ramp& ramp, std::array<bool, 3> bright, float thickness) const;
  /// A line that shows on any colour.
  void mark(int index, ImU32 tint) const;
};

/// Lays a colour over the pixels whose brightness index is near `index`. `levels` is the mode's view of the index.
void mark_index(const Image& levels, int index, Image& picture);

/// The three lanes of the palette editor's plot, from the top.
struct RampLayout {
  RampBox curves;
  RampBox strip;
  RampBox stops;
};

}  // namespace sconce::lantern
