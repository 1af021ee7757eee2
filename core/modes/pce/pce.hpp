#pragma once

#include "core/modes/mode.hpp"

namespace sconce::pce {

/// Palette lighting on the PC Engine, after Ozzy_98's "Simple PCE Lighting Engine".
const Mode& mode();

void render(const Scene& scene, Rect area, Image& out);
Explanation explain(const Scene& scene, Point pixel);
std::vector<Problem> check(const Scene& scene);
void describe(std::span<const Scene> scenes, Json& document);

}  // namespace sconce::pce
