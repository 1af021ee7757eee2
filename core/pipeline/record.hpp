#pragma once

#include "core/pipeline/view.hpp"

namespace sconce {

/// Ticks of a view to draw into files, starting at the view's own.
struct Recording {
  int ticks = 1;
  int scale = 1;
  /// For PNGs: "walk.png" stands for "walk-0000.png" and so on, numbered by tick.
  bool numbered = false;

  /// Ten minutes.
  static constexpr int most_ticks = 36'000;
};

/// A path that ends in .gif gets a looping GIF, and any other PNG. The mode "all" gives a contact sheet. On an Error
/// nothing is written.
void record(const Project& project, const View& view, const Recording& recording, const Path& path, ArtCache& cache);

}  // namespace sconce
