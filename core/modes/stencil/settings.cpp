#include "core/modes/stencil/settings.hpp"

namespace sconce::stencil::settings {

const Setting& pattern_of(int phase) {
  static const auto keys = [] {
    std::array<std::string, phase_count> result;
    std::ranges::transform(phase_ids, result.begin(), [](std::string_view id) { return "stencil." + std::string(id); });
    return result;
  }();
  static const auto all = [] {
    constexpr Setting::Grammar grammar{"up to 127 equal rows of . (visible) and # (dark)",
                                       [](std::string_view text) -> std::optional<std::string> {
                                         const auto pattern = parse_pattern(text);
                                         return pattern ? std::optional(pattern_text(*pattern)) : std::nullopt;
                                       }};
    std::array<Setting, phase_count> result;
    std::ranges::transform(keys, result.begin(), [&](const std::string& key) {
      return Setting{.key = key,
                     .label = "Pattern",
                     .help = "This phase's pattern. Left empty, it is the standard one.",
                     .owner = Owner::Asset,
                     .type = Type::Text,
                     .fallback = "",
                     .grammar = grammar,
                     .asset_kind = "stencil"};
    });
    return result;
  }();
  return all[phase];
}

}  // namespace sconce::stencil::settings
