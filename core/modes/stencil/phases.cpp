#include "core/modes/stencil/phases.hpp"

#include "core/modes/stencil/settings.hpp"
#include "core/project/assets.hpp"

namespace sconce::stencil {
namespace {

/// The phase whose pattern serves this one.
int source_phase(const Settings* stencils, int phase) {
  return phase > night && phase < day && SettingChain{{stencils}}.is_on(settings::reverse) ? phase_count - phase
                                                                                           : phase;
}

Pattern painted_pattern(const Settings* stencils, int phase) {
  return *parse_pattern(SettingChain{{stencils}}.text(settings::pattern_of(phase)));
}

}  // namespace

Size view_cells(const SettingChain& settings) {
  return {settings.pair(settings::size).x, settings.pair(settings::size).y};
}

Pattern phase_pattern(const Project& project, const SettingChain& settings, int phase) {
  const Size size = view_cells(settings);
  if (phase == day) return Pattern(size, visible);
  const Asset* asset = referenced_asset(project, settings::patterns, settings);
  const Settings* stencils = asset != nullptr ? &asset->settings : nullptr;
  const Pattern painted = painted_pattern(stencils, source_phase(stencils, phase));
  return painted.size().empty() ? standard_pattern(size, std::min(phase, phase_count - phase))
                                : recentred(painted, size);
}

void store_pattern(Project& project, const Id& room, int phase, const Pattern& pattern) {
  Settings& own = edit_id(project.rooms, room)->settings;
  const SettingChain chain{{&own, &project.settings}};
  if (phase == day || pattern == phase_pattern(project, chain, phase)) return;
  if (referenced_asset(project, settings::patterns, chain) == nullptr) {
    const std::string key(settings::patterns.key);
    (own.contains(key) ? own : project.settings)[key] =
        add_asset(project, settings::stencil_kind, "My stencils", {}).id;
  }
  Settings& stencils = edit_id(project.assets, chain.text(settings::patterns))->settings;
  const int source = source_phase(&stencils, phase);
  // What was painted for a larger view is kept.
  const Pattern before = painted_pattern(&stencils, source);
  Pattern whole = recentred(before, (before.bounds() | pattern.bounds()).size());
  for (const Point p : Points(pattern.size()))
    whole[p + whole.bounds().centre() - pattern.bounds().centre()] = pattern[p];
  stencils[std::string(settings::pattern_of(source).key)] = pattern_text(whole);
}

}  // namespace sconce::stencil
