#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "tests/support/workshop.hpp"

namespace sconce {

inline std::ostream& operator<<(std::ostream& out, Rgba color) {
  return out << to_hex(color) << " alpha " << int{color.a};
}
inline std::ostream& operator<<(std::ostream& out, Point p) { return out << p.x << "," << p.y; }

namespace test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The same numbers on every run and with every standard library.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  bool coin() { return between(0, 1) == 1; }
  Point point_in(Rect area) { return {between(area.x, area.right() - 1), between(area.y, area.bottom() - 1)}; }
  Rgba color() { return {byte(), byte(), byte(), 255}; }
  std::uint8_t byte() { return static_cast<std::uint8_t>(engine_()); }

 private:
  std::mt19937 engine_;
};

struct WorkshopTest : testing::Test, Workshop {};

}  // namespace test
}  // namespace sconce

#define SKIP_WITHOUT_SAMPLES() \
  if (::sconce::test::sample_file(".").empty()) GTEST_SKIP() << "SCONCE_TEST_DATA is not set"
