#include "core/modes/lantern/blend.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/base/text.hpp"
#include "core/modes/lantern/edits.hpp"
#include "core/modes/lantern/settings.hpp"

namespace sconce::lantern {
namespace {

/// How fast the burning altar's wave turns.
constexpr double altar_degrees_per_tick = 4.561875;

/// `to` stands `share` of the way from `from`. The Dreamcast works in 256ths and truncates; the mod uses floats.
void mix_ramps(Renderer renderer, const Ramp& from, const Ramp& to, double share, Ramp& out) {
  const int weight = static_cast<int>((1 - share) * 256);
  const auto mix = [&](int a, int b) {
    if (renderer == Renderer::Mod) return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    return static_cast<std::uint8_t>((a * weight + b * (256 - weight)) >> 8);
  };
  for (std::size_t i = 0; i < out.size(); ++i)
    out[i] = {mix(from[i].r, to[i].r), mix(from[i].g, to[i].g), mix(from[i].b, to[i].b), from[i].a};
}

void add_color(Rgba color, double share, Ramp& ramp) {
  const auto add = [share](int a, int b) {
    return static_cast<std::uint8_t>(std::min(255L, a + std::lround(b * share)));
  };
  for (Rgba& entry : ramp) entry = {add(entry.r, color.r), add(entry.g, color.g), add(entry.b, color.b), entry.a};
}

bool is_target(std::string_view target, Slot slot) {
  if (target == "character-gloss") return slot.specular && slot.pair / 2 == 1;
  return target == "all" || slot.specular == (target == "specular");
}

}  // namespace

double BlendKeys::period() const {
  return percent.empty() ? 360 / altar_degrees_per_tick : std::max(1, percent.rbegin()->first);
}

std::optional<BlendKeys> parse_keys(std::string_view text) {
  BlendKeys keys;
  for (const auto& words : statements_of(text)) {
    for (const std::string& word : words) {
      const auto parts = split(word, ':');
      const int tick = parse_number<int>(parts.front()).value_or(-1);
      const int percent = parse_number<int>(parts.back()).value_or(-1);
      if (parts.size() != 2 || tick < 0 || tick > BlendKeys::most_ticks || percent < 0 || percent > 100)
        return std::nullopt;
      keys.percent[tick] = percent;
    }
  }
  return keys;
}

std::string to_text(const BlendKeys& keys) {
  std::string text;
  for (const auto& [tick, percent] : keys.percent) text += fmt::format(" {}:{}", tick, percent);
  return std::string(trimmed(text));
}

double blend_share(const SettingChain& palettes, Renderer renderer, int tick) {
  const std::map<int, int> keys = parse_keys(palettes.text(settings::blend_keys)).value_or(BlendKeys{}).percent;
  if (keys.empty()) {
    const double wave = (std::sin(std::fmod(tick * altar_degrees_per_tick, 360) * std::numbers::pi / 180) + 1) / 2;
    // The Dreamcast's wave is the share of its first pair.
    return renderer == Renderer::Dreamcast && palettes.text(settings::blend) == "pairs" ? 1 - wave : wave;
  }
  // The last key's own tick shows that key, and the first's follows it.
  const int last = keys.rbegin()->first;
  if (tick > last) tick = last == 0 ? 0 : (tick - 1) % last + 1;
  const auto next = keys.lower_bound(tick);
  if (next == keys.begin()) return next->second / 100.0;
  const auto& [start, from] = *std::prev(next);
  return (from + (next->second - from) * static_cast<double>(tick - start) / (next->first - start)) / 100;
}

void apply_blend(const SettingChain& palettes, Renderer renderer, double share, const Pairs& other, Pairs& pairs) {
  const std::string& kind = palettes.text(settings::blend);
  const Point chosen = palettes.pair(settings::blend_pairs);
  Ramp color;
  color.fill(palettes.rgb(settings::blend_color));
  for (int i = 0; i < 2 * pl::most_pairs; ++i) {
    const Slot slot{i / 2, i % 2 == 1};
    Ramp& ramp = slot.of(pairs[slot.pair]);
    if (kind == "pairs" && slot.pair == 0)
      mix_ramps(renderer, renderer == Renderer::Mod ? ramp : slot.of(pairs[chosen.x]), slot.of(pairs[chosen.y]), share,
                ramp);
    if (!is_target(palettes.text(settings::blend_target), slot)) continue;
    if (kind == "files") mix_ramps(renderer, ramp, slot.of(other[slot.pair]), share, ramp);
    if (kind == "color") mix_ramps(renderer, ramp, color, share, ramp);
    if (kind == "add") add_color(color.front(), share, ramp);
  }
}

}  // namespace sconce::lantern
