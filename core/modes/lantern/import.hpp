#pragma once

#include "core/modes/mode.hpp"

namespace sconce::lantern {

/// Models, then palettes.
std::vector<SubjectKind> subject_kinds();

/// Puts a PL file, an SL file or one of PL Tool's pictures of a whole file into the settings of palettes, in place of
/// what it covers and the edits to that. A picture of one palette becomes diffuse 0.
void load_palettes(Settings& palettes, const Path& file);

/// "SL_50B" for "PL_50B", and the other way about. Any other name gets the letters before it.
std::string name_as(std::string_view letters, std::string_view name);

}  // namespace sconce::lantern
