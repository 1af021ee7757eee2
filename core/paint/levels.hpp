#pragma once

#include "core/paint/shapes.hpp"

/// Brushes for layers whose cells are levels, such as heights. A cell holds its level plus one.
namespace sconce {

constexpr int most_level = 255;

enum class Touch { Raise, Lower, Smooth, Flatten, Set };

struct LevelBrush {
  Touch touch = Touch::Raise;
  /// In hundredths. At 100, a stroke raises or lowers by half the range, and smooths or flattens fully.
  int strength = 40;
  /// What Flatten and Set work toward.
  Cell target = 1;

  /// The new value of a cell that the brush presses on with `weight`, from 0 to 255.
  /// `before` shows the layer as it was when the stroke began. Smoothing reads no cell outside `bounds`.
  Cell applied(const CellReader& before, Rect bounds, Point cell, int weight) const;
};

/// How hard a soft round brush that fills `dab` presses on a cell: 255 in the middle, falling to 0 at the rim.
int soft_weight(Rect dab, Point cell);

}  // namespace sconce
