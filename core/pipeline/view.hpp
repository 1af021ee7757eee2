#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// What to look at. Left empty, it is the first room, else the first sheet, in the project's mode.
struct View {
  std::string mode;
  /// Each "KEY=VALUE", holding everywhere.
  std::vector<std::string> assignments;
  Id room;
  Id sheet;
  /// The sheet's frame, in reading order.
  int index = 0;
  int tick = 0;
  std::optional<Point> camera;
  std::vector<KeyHold> input;
};

/// A view of a project, ready to be drawn at any tick. The cache must outlive it.
class Shot {
 public:
  /// Throws a UsageError for a view that the project does not have, and an Error for art that cannot be read.
  Shot(const Project& project, View view, ArtCache& cache);

  const Mode& mode() const { return *mode_; }
  const Stage& stage() const { return *stage_; }
  Scene scene(int tick) const;
  Image render(int tick) const;
  /// Why a pixel of the rendered picture has its colour, as JSON text.
  std::string explain(int tick, Point pixel) const;

 private:
  View view_;
  const Mode* mode_;
  std::shared_ptr<const Stage> stage_;
};

/// The project with the view's mode and assignments applied.
Project adjusted(Project project, const View& view);

/// Throws the first fault in the stage's links that leaves art out.
void require_art(const Stage& stage);

/// Reads "10-29:right,30-39:up+left". A single tick needs no range.
std::vector<KeyHold> parse_input(std::string_view script);

}  // namespace sconce
