#pragma once

#include "core/modes/md/screen.hpp"
#include "core/modes/mode.hpp"

namespace sconce::md {

/// What the chip has to mix over an area of the room.
struct Layers {
  /// `a` has the window where that is on. `sprite` has the first opaque pixel in link order.
  Bitmap<Dot> a;
  Bitmap<Dot> b;
  Bitmap<Dot> sprite;

  void fetch(const Screen& screen, Rect area);
  /// From the area's corner.
  Mixed mixed(const Setup& setup, Point p) const { return mix(a[p], b[p], sprite[p], setup.shadow_on, setup.backdrop); }
};

inline constexpr ModeView priority_a_view{"priority-a", "Plane A priority"};
inline constexpr ModeView priority_b_view{"priority-b", "Plane B priority"};
inline constexpr ModeView intensity_view{"intensity", "Intensity"};

void render(const Scene& scene, Rect area, Image& out);

}  // namespace sconce::md
