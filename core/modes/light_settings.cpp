#include "core/modes/light_settings.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"

namespace sconce::lights {

std::optional<Curve> parse_curve(std::string_view text) {
  Curve curve;
  for (const std::string_view entry : split(text, ' ')) {
    if (entry.empty()) continue;
    const auto parts = split(entry, ':');
    const auto distance = parse_number<int>(parts.front());
    const auto level = parse_number<int>(parts.back());
    if (parts.size() != 2 || !distance || !level || *level < 0 || *level > 255) return std::nullopt;
    if (curve.empty() ? *distance != 0 : *distance <= curve.back().x) return std::nullopt;
    curve.push_back({*distance, *level});
  }
  if (curve.empty() || curve.back().x != 100 || curve.size() > most_curve_points) return std::nullopt;
  return curve;
}

std::string curve_text(const Curve& curve) {
  std::string text;
  for (const Point point : curve) text += fmt::format("{}{}:{}", text.empty() ? "" : " ", point.x, point.y);
  return text;
}

Settings built_in_curve(std::string_view choice) {
  constexpr std::array points{"0:255 14:222 30:166 50:92 68:41 84:11 100:0", "0:255 100:0",
                              "0:255 8:200 20:105 38:48 64:16 100:0", "0:255 70:215 90:170 100:0"};
  return {
      {std::string(curve_points.key), points.at(std::ranges::find(falloff.choices, choice) - falloff.choices.begin())}};
}

std::vector<const Setting*> settings_with(std::vector<const Setting*> first, const Setting& after_brightness) {
  first.insert(first.end(), {&shadows, &shape, &picture, &radius, &direction, &spread, &brightness, &after_brightness,
                             &falloff, &flicker, &carrier, &offset, &flash, &flash_at, &flash_every, &curve_points});
  return first;
}

}  // namespace sconce::lights
