#pragma once

#include "core/pipeline/import.hpp"

namespace sconce {

/// Adds a sheet for this picture, or brings the one that the project has up to date.
Id import_sheet(Project& project, const Path& path, const ImportOptions& options, ArtCache& cache);

/// Gives the sheet an animation for each of its file's tags, or one of all frames where there are none. One that has a
/// tag's name already takes the tag's frames and timing, and keeps the rest.
void take_tags(Sheet& sheet, const Frames& frames);

/// Each step lasts its time to the nearest tick. Longer ones are repeated, since an animation has one speed.
Animation timed_animation(std::span<const TileAnimation::Step> steps);

}  // namespace sconce
