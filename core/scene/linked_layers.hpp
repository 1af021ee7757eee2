#pragma once

#include <array>

#include "core/scene/art_cache.hpp"
#include "core/scene/problem.hpp"

/// The layers named "mask", "height" and "operator" in a sheet's Aseprite file.
namespace sconce {

/// The colours of a mask's blocks, in the editor and in a linked layer. Neighbours differ in both hue and lightness.
constexpr std::array<Rgba, 9> mask_block_colors{{{240, 98, 98, 255},
                                                 {255, 205, 86, 255},
                                                 {72, 187, 120, 255},
                                                 {99, 205, 240, 255},
                                                 {240, 240, 245, 255},
                                                 {245, 140, 205, 255},
                                                 {160, 120, 245, 255},
                                                 {255, 146, 51, 255},
                                                 {80, 130, 240, 255}}};

/// Lets the sheet's linked layers fill the cells that its own paint leaves empty.
void add_linked_paint(Shared<Sheet>& sheet, ArtCache& cache);

/// What is not drawn of the sheet's file, and what is doubtful in its linked layers.
std::vector<Problem> linked_sheet_problems(const Sheet& sheet, const std::shared_ptr<const Picture>& picture,
                                           ArtCache& cache);

}  // namespace sconce
