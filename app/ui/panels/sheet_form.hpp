#pragma once

#include "core/project/project.hpp"

/// The parts of a sheet's form that the inspector and the import dialog share. Each returns whether it changed
/// anything.
namespace sconce::ui {

bool frame_grid_rows(FrameGrid& grid, Size picture);
/// A row for each animation. `chosen` is the id of the one that plays.
bool animation_rows(std::vector<Animation>& animations, Id& chosen);

}  // namespace sconce::ui
