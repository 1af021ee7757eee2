#pragma once

#include "core/project/project.hpp"

namespace sconce {

/// The project's own, and then the built-in ones, which set every mode.
std::vector<Preset> presets_of(const Project& project);

/// Its settings replace the same ones in `settings`, and the rest stay.
void apply_preset(const Preset& preset, Settings& settings);

/// Keeps the lighting settings that a room has, or inherits, under a name. It replaces a preset of that name.
void save_preset(Project& project, const Room& room, const std::string& name);

}  // namespace sconce
