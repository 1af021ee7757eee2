#include "core/modes/stencil/clock.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/stencil/settings.hpp"

namespace sconce::stencil {

std::string phase_name(int phase) {
  std::string name(phase_ids[phase]);
  std::ranges::replace(name, '_', ' ');
  return name;
}

std::optional<int> parse_time(std::string_view text) {
  const auto parts = split(text, ':');
  const auto hours = parse_number<unsigned>(parts.front());
  const auto minutes = parse_number<unsigned>(parts.back());
  if (parts.size() != 2 || parts[1].size() != 2 || !hours || !minutes || *hours > 23 || *minutes > 59)
    return std::nullopt;
  return *hours * 60 + *minutes;
}

std::string time_text(int minutes) {
  return fmt::format("{:02}:{:02}", floor_mod(minutes, minutes_a_day) / 60, floor_mod(minutes, 60));
}

Clock::Clock(const SettingChain& settings)
    : start(*parse_time(settings.text(settings::time))),
      sunrise(*parse_time(settings.text(settings::sunrise))),
      sunset(*parse_time(settings.text(settings::sunset))),
      phase_minutes(settings.number(settings::phase_minutes)),
      speed(settings.number(settings::speed)) {}

int Clock::phase_at(int minutes) const {
  const int since_sunrise = floor_mod(minutes - sunrise, minutes_a_day);
  const int since_sunset = floor_mod(minutes - sunset, minutes_a_day);
  const int steps = 1 + std::min(twilight_phases, std::min(since_sunrise, since_sunset) / phase_minutes);
  return (since_sunrise < since_sunset ? steps : day + steps) % phase_count;
}

int Clock::beginning_of(int phase) const {
  const int order = floor_mod(phase - 1, phase_count);
  return ((order < day ? sunrise : sunset) + order % day * phase_minutes) % minutes_a_day;
}

}  // namespace sconce::stencil
