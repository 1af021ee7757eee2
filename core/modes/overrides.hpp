#pragma once

#include "core/color/fit.hpp"
#include "core/project/settings.hpp"

namespace sconce {

/// Source colours whose hardware colour the artist has chosen. Fitting keeps each of those, so one override can lock
/// a colour, merge it into another, or replace it.
struct Overrides {
  std::map<Rgba, Color9> targets;

  /// "#rrggbb=RGB" for each, with commas between.
  static std::optional<Overrides> parse(std::string_view text);
  std::string text() const;

  /// The colour to fit in place of `source`.
  Rgba applied(Rgba source, const Ramp& ramp) const {
    const auto found = targets.find({source.r, source.g, source.b, 255});
    return found == targets.end() ? source : found->second.shown(ramp);
  }
  /// `pinned`, followed by the chosen colours that the census has, up to `limit` in all.
  std::vector<Color9> pins(const Census& census, std::vector<Color9> pinned, int limit) const;

  bool operator==(const Overrides&) const = default;
};

/// Both console modes fit by them.
extern const Setting tile_overrides;
extern const Setting sprite_overrides;

inline Overrides overrides_of(const SettingChain& chain, const Setting& setting) {
  return *Overrides::parse(chain.text(setting));
}

/// The view of a console mode that shows art after fitting and before lighting.
constexpr std::string_view fitted_view = "fitted";

}  // namespace sconce
