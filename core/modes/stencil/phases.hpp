#pragma once

#include "core/modes/stencil/pattern.hpp"
#include "core/project/project.hpp"

/// Each phase's pattern, as a room has it.
namespace sconce::stencil {

Size view_cells(const SettingChain& settings);

/// At the size of the view.
Pattern phase_pattern(const Project& project, const SettingChain& settings, int phase);

/// Changes the stencils that the room uses. The standard ones are copied first, for every room that had them.
/// Day has no pattern, and stays as it is.
void store_pattern(Project& project, const Id& room, int phase, const Pattern& pattern);

}  // namespace sconce::stencil
