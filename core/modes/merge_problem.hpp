#pragma once

#include "core/color/fit.hpp"
#include "core/scene/problem.hpp"

namespace sconce {

/// Says which colours of `what` were merged to fit `limit`, with `advice` where the limit was the reason.
/// The caller adds the room or sheet and the place.
Problem merge_problem(std::string_view what, std::span<const Merge> merges, int needed, int limit,
                      std::string_view advice);

/// The first pixel within `area` of the picture that has one of these colours.
std::optional<Point> find_color(const Image& picture, Rect area, std::span<const Rgba> colors);

}  // namespace sconce
