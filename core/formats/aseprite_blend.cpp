// The modes are those of the W3C's "Compositing and Blending", with Aseprite's rounding.
#include "core/formats/aseprite_blend.hpp"

#include <array>
#include <cmath>

namespace sconce::aseprite {
namespace {

template <class Mix>
Rgba mixed_channels(Rgba below, Rgba top, int alpha, Mix mix) {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  return {byte(mix(below.r, top.r)), byte(mix(below.g, top.g)), byte(mix(below.b, top.b)), byte(alpha)};
}

Rgba laid_on(Rgba below, Rgba top, int opacity) {
  const int cover = scaled(top.a, opacity);
  if (below.a == 0 || cover == 255) return {top.r, top.g, top.b, static_cast<std::uint8_t>(cover)};
  const int alpha = cover + below.a - scaled(below.a, cover);
  return mixed_channels(below, top, alpha, [&](int b, int s) { return b + (s - b) * cover / alpha; });
}

/// Both have the same alpha.
Rgba faded_to(Rgba from, Rgba to, int amount) {
  return mixed_channels(from, to, from.a, [&](int a, int b) { return a + scaled(b - a, amount); });
}

int screened(int b, int s) { return b + s - scaled(b, s); }
int hard_light(int b, int s) { return s < 128 ? scaled(b, 2 * s) : screened(b, 2 * s - 255); }

int quotient(int a, int b) {
  if (a == 0) return 0;
  return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int soft_light(int below, int top) {
  const double b = below / 255.0;
  const double s = top / 255.0;
  const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
  return static_cast<int>(
      std::lround(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b))));
}

int blended_channel(Blend mode, int b, int s) {
  switch (mode) {
    case Blend::Multiply:
      return scaled(b, s);
    case Blend::Screen:
      return screened(b, s);
    case Blend::Overlay:
      return hard_light(s, b);
    case Blend::Darken:
      return std::min(b, s);
    case Blend::Lighten:
      return std::max(b, s);
    case Blend::Dodge:
      return quotient(b, 255 - s);
    case Blend::Burn:
      return 255 - quotient(255 - b, s);
    case Blend::HardLight:
      return hard_light(b, s);
    case Blend::SoftLight:
      return soft_light(b, s);
    case Blend::Difference:
      return std::abs(b - s);
    case Blend::Exclusion:
      return b + s - 2 * scaled(b, s);
    case Blend::Addition:
      return std::min(255, b + s);
    case Blend::Subtract:
      return std::max(0, b - s);
    case Blend::Divide:
      return quotient(b, s);
    default:
      return s;
  }
}

using Channels = std::array<double, 3>;

Channels channels_of(Rgba color) { return {color.r / 255.0, color.g / 255.0, color.b / 255.0}; }
double luminosity(const Channels& c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }
double saturation(const Channels& c) { return std::ranges::max(c) - std::ranges::min(c); }

Channels with_luminosity(Channels c, double wanted) {
  const double shift = wanted - luminosity(c);
  for (double& value : c) value += shift;
  const double level = luminosity(c);
  const auto [low, high] = std::ranges::minmax(c);
  for (double& value : c) {
    if (low < 0) value = level + (value - level) * level / (level - low);
    if (high > 1) value = level + (value - level) * (1 - level) / (high - level);
  }
  return c;
}

Channels with_saturation(const Channels& c, double wanted) {
  const auto [low, high] = std::ranges::minmax(c);
  Channels result{};
  for (std::size_t i = 0; i < c.size() && high > low; ++i)
    result[i] = c[i] == high ? wanted : (c[i] - low) * wanted / (high - low);
  // Where green ties with another channel for the lowest, Aseprite leaves the first of the two as it was.
  if (c[1] == low && c[0] == low)
    result[0] = c[0];
  else if (c[1] == low && c[2] == low)
    result[1] = c[1];
  return result;
}

Rgba blended_color(Rgba below, Rgba top, Blend mode) {
  if (mode < Blend::Hue || mode > Blend::Luminosity)
    return mixed_channels(below, top, top.a, [&](int b, int s) { return blended_channel(mode, b, s); });
  const Channels b = channels_of(below);
  const Channels s = channels_of(top);
  Channels color = mode == Blend::Color ? s : b;
  if (mode == Blend::Hue) color = with_saturation(s, saturation(b));
  if (mode == Blend::Saturation) color = with_saturation(b, saturation(s));
  color = with_luminosity(color, luminosity(mode == Blend::Luminosity ? s : b));
  const auto byte = [](double value) { return static_cast<std::uint8_t>(std::clamp(255 * value, 0.0, 255.0)); };
  return {byte(color[0]), byte(color[1]), byte(color[2]), top.a};
}

}  // namespace

Rgba blended(Rgba below, Rgba top, Blend mode, int opacity) {
  const Rgba plain = laid_on(below, top, opacity);
  if (mode == Blend::Normal || below.a == 0) return plain;
  // The thinner the backdrop, the less the mode counts.
  const Rgba full = laid_on(below, blended_color(below, top, mode), opacity);
  return faded_to(faded_to(plain, full, below.a), full, scaled(below.a, scaled(top.a, opacity)));
}

}  // namespace sconce::aseprite
