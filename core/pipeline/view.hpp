#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// What the player would see. Throws an Error where that is past the limits of a picture.
Image render_view(const Mode& mode, const Scene& scene);

/// A view of a project, ready to be drawn at any tick. The cache must outlive it.
class Shot {
 public:
  /// Throws a UsageError for a view that the project does not have, and an Error for art that cannot be read.
  Shot(const Project& project, View view, ArtCache& cache);

  const Mode& mode() const { return *mode_; }
  const Stage& stage() const { return *stage_; }
  Scene scene(int tick) const;
  Image render(int tick) const { return render_view(*mode_, scene(tick)); }
  /// Why a pixel of the rendered picture has its colour, as JSON text.
  std::string explain(int tick, Point pixel) const;

 private:
  View view_;
  std::vector<KeyHold> input_;
  const Mode* mode_;
  std::string_view show_;
  std::shared_ptr<const Stage> stage_;
};

/// The project with the view's mode and assignments applied.
Project adjusted(Project project, const View& view);

}  // namespace sconce
