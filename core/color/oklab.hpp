#pragma once

#include "core/base/image.hpp"

namespace sconce {

/// A colour in Björn Ottosson's Oklab space, where distance follows perceived difference.
/// It is held in whole thousandths, so that comparisons come out alike on every machine.
struct Oklab {
  int lightness = 0;
  int a = 0;
  int b = 0;
};

Oklab to_oklab(Rgba color);

/// Squared. Hue and chroma count double: on a coarse palette a tint is noticed long before a shade.
constexpr int difference(Oklab p, Oklab q) {
  const auto square = [](int value) { return value * value; };
  return square(p.lightness - q.lightness) + 2 * (square(p.a - q.a) + square(p.b - q.b));
}

}  // namespace sconce
