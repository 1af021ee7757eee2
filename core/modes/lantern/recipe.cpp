#include "core/modes/lantern/recipe.hpp"

#include <cmath>
#include <glm/glm.hpp>

namespace sconce::lantern {
namespace {

glm::dvec4 channels_of(Rgba color) { return {color.r, color.g, color.b, color.a}; }

/// Capped and truncated.
Rgba color_of(glm::dvec4 channels) {
  const glm::vec<4, std::uint8_t> bytes(glm::clamp(channels, 0.0, 255.0));
  return {bytes.r, bytes.g, bytes.b, bytes.a};
}

Rgba solid_color_of(glm::dvec4 channels) { return color_of({channels.r, channels.g, channels.b, 255}); }

Rgba entry(const Stops& stops, int index) {
  const auto next = std::ranges::upper_bound(stops, index, {}, &Stop::index);
  if (next == stops.begin()) return next->color;
  const Stop& last = *std::prev(next);
  if (next == stops.end()) return last.color;
  return color_between(last.color, next->color, index - last.index, next->index - last.index);
}

Rgba entry(const Basic& basic, int index) {
  return solid_color_of(glm::mix(channels_of(basic.from), channels_of(basic.to), index / 256.0));
}

Rgba entry(const FourColors& four, int index) {
  const std::array places{0, four.second, four.third, 256};
  const auto next = std::ranges::upper_bound(places, index) - places.begin();
  const glm::dvec4 sum = channels_of(four.colors[next - 1]) * static_cast<double>(places[next] - index) +
                         channels_of(four.colors[next]) * static_cast<double>(index - places[next - 1]);
  return solid_color_of(sum / static_cast<double>(places[next] - places[next - 1]) + channels_of(four.ambient));
}

Rgba entry(const Powers& powers, int index) {
  const double along = index / 256.0;
  return solid_color_of(channels_of(powers.ambient) +
                        channels_of(powers.front) * std::pow(1 - along, powers.front_power) +
                        channels_of(powers.back) * std::pow(along, powers.back_power));
}

Rgba entry(const Pattern& pattern, int index) { return solid_color_of(channels_of(pattern[index % pattern.size()])); }

bool line_fits(const Ramp& ramp, int first, int last, int tolerance) {
  for (int i = first + 1; i < last; ++i) {
    const glm::dvec4 miss =
        glm::abs(channels_of(color_between(ramp[first], ramp[last], i - first, last - first)) - channels_of(ramp[i]));
    if (std::max({miss.r, miss.g, miss.b, miss.a}) > tolerance) return false;
  }
  return true;
}

}  // namespace

Rgba color_between(Rgba from, Rgba to, int step, int steps) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>((a * (steps - step) + b * step + steps / 2) / steps);
  };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

Ramp make_ramp(const Recipe& recipe) {
  Ramp ramp;
  for (int i = 0; i < std::ssize(ramp); ++i)
    ramp[i] = std::visit([i](const auto& way) { return entry(way, i); }, recipe);
  return ramp;
}

Stops fit_stops(const Ramp& ramp, int tolerance) {
  // The shortest path from the first entry to the last, where a step is a line that fits.
  std::array<int, 256> lines{};
  std::array<int, 256> previous{};
  for (int last = 1; last < std::ssize(ramp); ++last) {
    lines[last] = lines[last - 1] + 1;
    previous[last] = last - 1;
    for (int first = 0; first < last - 1; ++first) {
      if (lines[first] + 1 >= lines[last] || !line_fits(ramp, first, last, tolerance)) continue;
      lines[last] = lines[first] + 1;
      previous[last] = first;
    }
  }
  Stops stops{{255, ramp[255]}};
  while (stops.back().index > 0) stops.push_back({previous[stops.back().index], ramp[previous[stops.back().index]]});
  std::ranges::reverse(stops);
  return stops;
}

Ramp smoothed(const Ramp& ramp) {
  constexpr int widest = 4;
  Ramp result;
  for (int i = 0; i < std::ssize(ramp); ++i) {
    const int radius = std::min({widest, i, 255 - i});
    glm::dvec4 sum(0);
    for (int k = -radius; k <= radius; ++k) sum += channels_of(ramp[i + k]) * (radius + 1.0 - std::abs(k));
    result[i] = color_of(sum / ((radius + 1.0) * (radius + 1)) + 0.5);
  }
  return result;
}

Rgba adjusted(Rgba color, Adjustment by) {
  // Hue turns about the axis of greys, and saturation is the distance from it.
  const glm::dvec3 rgb(color.r, color.g, color.b);
  const glm::dvec3 grey((rgb.r + rgb.g + rgb.b) / 3);
  const double turn = by.hue * std::acos(-1.0) / 180;
  const glm::dvec3 tint =
      (rgb - grey) * std::cos(turn) + glm::cross(glm::dvec3(1 / std::sqrt(3.0)), rgb - grey) * std::sin(turn);
  return color_of({(grey + tint * (1 + by.saturation / 100.0)) * (1 + by.brightness / 100.0) + 0.5, color.a});
}

}  // namespace sconce::lantern
