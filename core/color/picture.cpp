#include "core/color/picture.hpp"

#include <fmt/format.h>

#include <charconv>

namespace sconce {

Picture indexed_picture(Bitmap<std::uint8_t> indices, Palette palette) {
  Image colors(indices.size());
  std::ranges::transform(indices.values(), colors.values().begin(), [&](std::uint8_t index) { return palette[index]; });
  return {std::move(colors), std::move(indices), std::move(palette)};
}

Picture with_clear_color(Picture picture, Rgba key) {
  const Rgba clear{key.r, key.g, key.b, 0};
  std::ranges::replace(picture.colors.values(), key, clear);
  std::ranges::replace(picture.palette, key, clear);
  return picture;
}

Picture cropped(const Picture& picture, Rect area) {
  return {picture.colors.cropped(area), picture.indices.cropped(picture.indexed() ? area : Rect{}), picture.palette};
}

Rgba tinted(Rgba color, Rgba tint) {
  const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
  return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b), times(color.a, tint.a)};
}

Picture tinted(Picture picture, Rgba tint) {
  for (Rgba& color : picture.colors.values()) color = tinted(color, tint);
  for (Rgba& color : picture.palette) color = tinted(color, tint);
  return picture;
}

std::string to_hex(Rgba color) { return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b); }

std::optional<Rgba> parse_hex(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t value = 0;
  if (text.size() != 6 || std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr != &text.back() + 1)
    return std::nullopt;
  return Rgba{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
              static_cast<std::uint8_t>(value), 255};
}

std::string color_name(const Picture& picture, Point pixel) {
  return picture.indexed() ? fmt::format("@{}", picture.indices[pixel]) : to_hex(picture.colors[pixel]);
}

}  // namespace sconce
