#pragma once

#include "core/modes/stencil/sight.hpp"
#include "core/scene/scene.hpp"

namespace sconce::stencil {

/// The view, in the room's cells. Its middle is the player's cell, unless the scene has a camera.
Rect cells_in_view(const Scene& scene);

/// What is dark at one tick, and why. It points into the scene.
struct Darkness {
  Rect cells;
  int minutes = 0;
  int phase = 0;
  int torch = 0;
  /// These three are from the view's corner.
  Pattern pattern;
  Bitmap<const Light*> lights;
  std::shared_ptr<const Hidden> hidden;

  explicit Darkness(const Scene& scene);

  bool in_torch(Point p) const { return torch > 0 && reaches(torch, p - pattern.bounds().centre()); }
  bool is_lit(Point p) const { return pattern[p] == visible || in_torch(p) || lights[p] != nullptr; }
  bool is_dark(Point p) const { return !is_lit(p) || (*hidden)[p]; }
};

/// A tile at once, and another every few ticks while the key is held. Solid cells and the room's edges stop it.
Walker walk_by_tiles(const Stage& stage, Walker walker, Keys keys);

}  // namespace sconce::stencil
