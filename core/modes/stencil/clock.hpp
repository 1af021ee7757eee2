#pragma once

#include <array>

#include "core/project/settings.hpp"

/// The time of day, and the phase that it falls in.
namespace sconce::stencil {

constexpr int minutes_a_day = 24 * 60;
constexpr int twilight_phases = 4;

/// In the order of a day: night, four of sunrise, day, four of sunset.
constexpr int night = 0;
constexpr int day = 1 + twilight_phases;
constexpr int phase_count = 2 * day;
constexpr std::array<std::string_view, phase_count> phase_ids{
    "night", "sunrise_1", "sunrise_2", "sunrise_3", "sunrise_4", "day", "sunset_1", "sunset_2", "sunset_3", "sunset_4"};

/// "sunrise 2"
std::string phase_name(int phase);

/// Minutes after midnight, from "5:30" or "05:30".
std::optional<int> parse_time(std::string_view text);
/// Any number of minutes, as "05:30".
std::string time_text(int minutes);

/// All in minutes.
struct Clock {
  int start = 0;
  int sunrise = 0;
  int sunset = 0;
  int phase_minutes = 1;
  /// For each second of play.
  int speed = 0;

  explicit Clock(const SettingChain& settings);

  int elapsed(int tick) const { return static_cast<int>(std::int64_t{tick} * speed / 60 % minutes_a_day); }
  int time_at(int tick) const { return (start + elapsed(tick)) % minutes_a_day; }
  /// Whichever of sunrise and sunset began last decides.
  int phase_at(int minutes) const;
  int beginning_of(int phase) const;
};

}  // namespace sconce::stencil
