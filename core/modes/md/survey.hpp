#pragma once

#include "core/modes/md/line_fit.hpp"
#include "core/modes/overrides.hpp"
#include "core/scene/tiles_in_use.hpp"

/// What a picture's tiles or frames ask of the palette lines.
namespace sconce::md {

struct Survey {
  const Picture* picture = nullptr;
  /// Its cells or frames.
  std::vector<Rect> patches;
  /// Its indices are dots: colour 0 of each line is transparent, and the upper bits are the line and priority.
  bool has_dots = false;
  bool has_priority = false;
  /// For each of its own lines, a bit for each colour used.
  std::array<std::uint16_t, line_count> used{};
  /// The first patch with colours of two lines.
  std::optional<Rect> mixed;
  /// Where each of its own lines went with its indices kept. Negative where it is unused or was fitted.
  std::array<int, line_count> lines{-1, -1, -1, -1};
  Overrides overrides;

  bool is_opaque(Point pixel) const {
    return picture->colors[pixel].visible() && (!has_dots || color_of(picture->indices[pixel]) != 0);
  }
  /// The line on which a pixel keeps its index, or a negative number.
  int kept_line(Point pixel) const { return has_dots ? lines[line_of(picture->indices[pixel])] : -1; }
  Rgba color_at(Point pixel) const {
    return has_dots ? listed(picture->indices[pixel]) : overrides.applied(picture->colors[pixel], normal_ramp);
  }
  /// SGDK takes colours from the first 64 entries, whatever the copies at 128 look like.
  Rgba listed(int index) const {
    const auto entry = static_cast<std::size_t>(index % cram_size);
    return entry < picture->palette.size() ? overrides.applied(picture->palette[entry], normal_ramp) : Rgba{};
  }
};

/// Art in which no more than `mixed_share` of the patches mix lines is taken as drawn for this console.
Survey survey_of(const Picture& picture, std::vector<Rect> patches, bool keep_indices, double mixed_share);

/// Covers the cells of the tiles.
Survey survey_tiles(const PictureTiles& used, bool keep_indices);

}  // namespace sconce::md
