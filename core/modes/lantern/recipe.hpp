#pragma once

#include <optional>
#include <variant>

#include "core/formats/pl.hpp"

/// Ways of making and changing one palette.
namespace sconce::lantern {

using pl::Ramp;

struct Stop {
  int index = 0;
  Rgba color;

  bool operator==(const Stop&) const = default;
};

/// A gradient through at least one stop, in order of index. Two at one index make a hard edge.
using Stops = std::vector<Stop>;

/// The next four are PL Tool's generators, to the byte. Each stops just short of its last colour.
struct Basic {
  Rgba from;
  Rgba to;

  bool operator==(const Basic&) const = default;
};

/// Colours at 0, `second`, `third` and 256, with `ambient` added.
struct FourColors {
  Rgba ambient;
  std::array<Rgba, 4> colors;
  int second = 85;
  int third = 170;

  bool operator==(const FourColors&) const = default;
};

/// ambient + front * (1 - t)^front_power + back * t^back_power, with t = index / 256.
struct Powers {
  Rgba ambient;
  Rgba front;
  double front_power = 1;
  Rgba back;
  double back_power = 1;

  static constexpr int most_power = 99;
  bool operator==(const Powers&) const = default;
};

using Pattern = std::array<Rgba, 8>;

using Recipe = std::variant<Stops, Basic, FourColors, Powers, Pattern>;

Ramp make_ramp(const Recipe& recipe);
/// Few stops whose gradient is within `tolerance` of `ramp` in every channel.
Stops fit_stops(const Ramp& ramp, int tolerance);

/// Each entry averaged with its neighbours. The two ends stay as they are.
Ramp smoothed(const Ramp& ramp);

struct Adjustment {
  /// In degrees.
  int hue = 0;
  /// These two in percent, from -100 to 100.
  int saturation = 0;
  int brightness = 0;
};
Rgba adjusted(Rgba color, Adjustment by);

/// `from` moved `step` of `steps` of the way to `to`, rounded. Alpha moves too.
Rgba color_between(Rgba from, Rgba to, int step, int steps);

}  // namespace sconce::lantern
