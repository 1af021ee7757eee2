#include "core/modes/overrides.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/color/picture.hpp"

namespace sconce {
namespace {

constexpr Setting::Grammar overrides_grammar{
    "pairs such as #d08040=642, of a source colour and its red, green and blue from 0 to 7, with commas between",
    [](std::string_view text) -> std::optional<std::string> {
      const auto overrides = Overrides::parse(text);
      return overrides ? std::optional(overrides->text()) : std::nullopt;
    }};

}  // namespace

std::optional<Overrides> Overrides::parse(std::string_view text) {
  Overrides result;
  for (const std::string_view pair : split(text, ',')) {
    if (pair.empty()) continue;
    const auto parts = split(pair, '=');
    const auto source = parse_hex(parts.front());
    const auto target = parse_digits(parts.back());
    if (parts.size() != 2 || !source || !target) return std::nullopt;
    result.targets[*source] = *target;
  }
  return result;
}

std::string Overrides::text() const {
  std::string text;
  for (const auto& [source, target] : targets)
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", to_hex(source), to_digits(target));
  return text;
}

std::vector<Color9> Overrides::pins(const Census& census, std::vector<Color9> pinned, int limit) const {
  if (targets.empty()) return pinned;
  for (const Census::Entry& entry : census.entries()) {
    const Color9 color = Color9::from(entry.color);
    const bool is_chosen = std::ranges::any_of(targets, [&](const auto& pair) { return pair.second == color; });
    if (is_chosen && std::ssize(pinned) < limit && std::ranges::count(pinned, color) == 0) pinned.push_back(color);
  }
  return pinned;
}

const Setting tile_overrides{.key = "fit.tiles",
                             .label = "Fit",
                             .help = "Hardware colours chosen for colours of the room's tiles.",
                             .type = Setting::Type::Text,
                             .fallback = "",
                             .grammar = overrides_grammar};
const Setting sprite_overrides{.key = "fit.sprite",
                               .label = "Fit",
                               .help = "Hardware colours chosen for colours of the sprite.",
                               .owner = Owner::Sheet,
                               .type = Setting::Type::Text,
                               .fallback = "",
                               .grammar = overrides_grammar};

}  // namespace sconce
