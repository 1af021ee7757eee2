#include "core/modes/md/survey.hpp"

#include <bit>

namespace sconce::md {

Survey survey_of(const Picture& picture, std::vector<Rect> patches, bool keep_indices, double mixed_share) {
  Survey survey{&picture, std::move(patches)};
  if (!picture.indexed() || !keep_indices) return survey;
  std::array<bool, 256> seen{};
  double mixed_count = 0;
  double drawn_count = 0;
  for (const Rect patch : survey.patches) {
    unsigned lines = 0;
    for (const Point p : Points(patch)) {
      const int index = picture.indices[p];
      seen[index] = true;
      if (color_of(index) != 0 && picture.colors[p].visible()) lines |= 1U << line_of(index);
    }
    drawn_count += lines != 0 ? 1 : 0;
    if (std::popcount(lines) < 2) continue;
    ++mixed_count;
    if (!survey.mixed) survey.mixed = patch;
  }
  bool zero_is_drawn = false;
  bool another_is_clear = false;
  bool has_bit_6 = false;
  for (int index = 0; index < std::ssize(picture.palette); ++index) {
    if (!seen[index]) continue;
    const bool visible = picture.palette[index].visible();
    zero_is_drawn = zero_is_drawn || (color_of(index) == 0 && visible);
    another_is_clear = another_is_clear || (color_of(index) != 0 && !visible);
    has_bit_6 = has_bit_6 || (index & cram_size) != 0;
    survey.has_priority = survey.has_priority || index >= high_bit;
    if (color_of(index) != 0 && visible) survey.used[line_of(index)] |= 1U << color_of(index);
  }
  survey.has_dots = !has_bit_6 && (!zero_is_drawn || !another_is_clear) && mixed_count <= drawn_count * mixed_share;
  survey.has_priority = survey.has_priority && survey.has_dots;
  return survey;
}

Survey survey_tiles(const PictureTiles& used, bool keep_indices) {
  std::vector<Rect> cells;
  for (const Rect tile : used.tiles) {
    for (const Point cell : Points(Rect::of(tile.size()).cells(cell_size)))
      cells.push_back(Rect::cell(cell, cell_size).moved(tile.origin()) & tile);
  }
  // A few mixed cells are slips in art made for the console. Many mean an ordinary palette of over 16 colours.
  return survey_of(*used.picture, std::move(cells), keep_indices, 0.25);
}

}  // namespace sconce::md
