#pragma once

#include "app/ui/modes/lantern/desk.hpp"

/// The panels about the model on show.
namespace sconce::lantern {

/// Each part, and under it its meshes with the palettes that they use. A click chooses a material.
void draw_parts(Context& context, Desk& desk);
/// The chosen material's flags, if one is chosen.
void material_section(Context& context, const Desk& desk);
void model_section(Context& context);
void preview_section(Context& context, Desk& desk);

}  // namespace sconce::lantern
