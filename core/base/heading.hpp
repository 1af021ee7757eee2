#pragma once

namespace sconce {

/// A direction in the plane, one unit long.
struct Heading {
  double x = 1;
  double y = 0;
};

/// The direction `degrees` from the x axis toward the y axis. Maths libraries differ in their last bits, so this sums
/// the series itself, and gives the same pixels everywhere.
constexpr Heading heading(double degrees) {
  while (degrees > 180) degrees -= 360;
  while (degrees < -180) degrees += 360;
  const double angle = degrees * 3.14159265358979323846 / 180;
  Heading sum;
  Heading term;
  for (int power = 1; power < 30; ++power) {
    term = {-term.y * angle / power, term.x * angle / power};
    sum = {sum.x + term.x, sum.y + term.y};
  }
  return sum;
}

}  // namespace sconce
