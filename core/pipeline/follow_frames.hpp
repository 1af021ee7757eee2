#pragma once

#include "core/scene/stage.hpp"

/// Keeping a sheet's paint on its art when frames are inserted, removed or reordered in the picture.
namespace sconce {

/// For `Sheet::prints`.
Grid prints_of(const Frames& frames, Memo& memo);

/// Whether its file may bring animations of its own.
bool has_tags(const Sheet& sheet);

/// Moves paint to where its frames are now. A redrawn frame keeps its place among its neighbours, and the paint of one
/// that is gone is set below the picture. A tag's animation takes the tag's frames. Returns whether anything changed.
bool follow_frames(Project& project, ArtCache& cache);

/// Paint of the stage's lone sheet that lies on none of its frames.
std::optional<Problem> stray_paint(const Stage& stage);

}  // namespace sconce
