#include "app/ui/modes/lantern/ramp_drawing.hpp"

namespace sconce::lantern {

void RampBox::draw_strip(Context& context, Texture& texture, const Ramp& ramp, int background) const {
  Image image(to_size(ImMax(GetSize(), {1, 1})));
  const int square = static_cast<int>(em(0.4F));
  const int width = image.size().width;
  for (int y = 0; y < image.size().height; ++y) {
    if (y % square != 0) {
      std::copy_n(image.row(y - 1), width, image.row(y));
      continue;
    }
    for (Point p{0, y}; p.x < width; ++p.x) {
      const Rgba color = ramp[p.x * 256 / width];
      const std::array<std::uint8_t, 4> greys{
          0, 0, 255, static_cast<std::uint8_t>((p.x / square + p.y / square) % 2 == 0 ? 96 : 160)};
      const std::uint8_t grey = greys[background];
      image[p] = background == 0 ? Rgba{color.r, color.g, color.b, 255} : over(color, {grey, grey, grey, 255});
    }
  }
  texture.show(context.textures, image);
  texture.draw(Min, 1);
}

void RampBox::draw_curves(const Ramp& ramp, std::array<bool, 3> bright, float thickness) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const int step = GetWidth() < 256 ? 5 : 1;
  for (int channel = 2; channel >= 0; --channel) {
    // Each is a little apart, so that the three curves of a grey ramp can all be seen.
    const float apart = static_cast<float>(channel - 1) * thickness * 0.6F;
    for (int i = 0; i < 256; i += step) draw.PathLineTo({x_of(i), y_of(ramp[i].*rgb_channels[channel]) + apart});
    draw.PathStroke(faded(channel_colors[channel], bright[channel] ? 235 : 80), 0, thickness);
  }
}

void RampBox::mark(int index, ImU32 tint) const {
  const float x = ImFloor(x_of(index));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled({x - 2 * hairline(), Min.y}, {x + 2 * hairline(), Max.y}, faded(color::canvas, 200));
  draw.AddRectFilled({x - hairline(), Min.y}, {x + hairline(), Max.y}, tint);
}

void mark_index(const Image& levels, int index, Image& picture) {
  constexpr int reach = 2;
  for (const Point p : Points(levels.size())) {
    if (levels[p].a != 0 && std::abs(255 - levels[p].r - index) <= reach) picture[p] = {255, 64, 220, 255};
  }
}

}  // namespace sconce::lantern
