#include "core/modes/pce/looks.hpp"

#include "core/base/text.hpp"
#include "core/modes/rom_room.hpp"

namespace sconce::pce {
namespace {

constexpr int page_size = 256;
/// A level counts from the relief tables for y, which the ramp follows.
constexpr int pages_to_ramp = 2;
constexpr int accent_pages = 4;
/// Relief is stored as this plus twice its value, to index a ramp of words.
constexpr int no_relief = 126;

/// A ramp runs on past the darkest and brightest colours, so that relief added to a level needs no clamping.
int margin_of(const Tuning& tuning) { return 2 * most_relief(tuning.relief); }

/// The runtime knows a 2x2 mask by a `mark` of 1 across.
void add_relief(LittleBytes& bytes, int length, int mask_side, const Tuning& tuning, int mark) {
  const Anchors anchors = anchors_along(length, mask_side, tuning.corner_anchors);
  for (const int anchor : {anchors.blocks[0], anchors.blocks[mask_side - 1]}) {
    for (int light = length / 2 - page_size / 2; light < length / 2 + page_size / 2; ++light)
      bytes.byte(no_relief + mark + 2 * relief_along(tuning.relief, light, anchor, anchors.middle, length));
  }
}

Far add_look_tables(Banks& banks, const Look& look, const Tuning& tuning) {
  const SpriteColors& colors = *look.colors;
  const int first_accent = 1 + colors.blocks();
  const int row_size = colors.mask_side == 2 ? 32 : 16;
  std::vector<std::string> rows;
  std::vector<std::pair<int, int>> ramp;
  for (int offset = darkest_offset - 2 * margin_of(tuning); offset <= brightest_offset + 2 * margin_of(tuning);
       ++offset) {
    SpriteLight light{.accent_offset = offset};
    light.blocks[0].offset = offset;
    const Colors palette = light.palette(colors, look.layer, *tuning.shading);
    LittleBytes row;
    for (int index = first_accent; index < palette_size; ++index) row.word(color_word(palette[index]));
    const auto number = std::ranges::find(rows, row.pad_to(row_size).text()) - rows.begin();
    if (number == std::ssize(rows)) rows.push_back(row.text());
    ramp.emplace_back(color_word(palette[1]), number);
  }
  rom::require_fit("a sprite", std::ssize(rows), accent_pages * page_size / row_size, "shades of its accents",
                   "give its ramps fewer steps");

  LittleBytes bytes;
  for (const std::string& row : rows) bytes.append(row);
  const int rows_end = ceil_div(bytes.size(), page_size) * page_size;
  bytes.pad_to(rows_end);
  add_relief(bytes, look.size.width, colors.mask_side, tuning, int{colors.mask_side == 2});
  add_relief(bytes, look.size.height, colors.mask_side, tuning, 0);
  for (const auto& [color, row] : ramp) {
    const int place = accent_pages * page_size - rows_end + row * row_size;
    bytes.word(color | (place % page_size | place / page_size << 1) << 8);
  }
  const Far start = banks.add(bytes.text(), page_size);
  return {start.bank, start.address + rows_end};
}

}  // namespace

int Looks::number_of(const Stage& stage, const Pose& pose) {
  const auto colors = sprite_colors_of(stage, *pose.sheet, *pose.frames, pose.frame);
  const auto [entry, added] = numbers_.try_emplace({pose.sheet->id, colors->frames.origin()}, count() + 1);
  if (!added) return entry->second;
  const Size size = pose.frames->grid.size;
  rom::require_fit("sheet " + quote(pose.sheet->name), std::max(size.width, size.height), page_size,
                   "pixels on a frame's side", "give it a smaller frame size");
  for (int layer = 0; layer < colors->layers(); ++layer) looks_.push_back({colors, layer, size});
  rom::require_fit("the project", count(), 255, "differently coloured sprites",
                   "use fewer sheets, or fewer tiles as actors");
  return entry->second;
}

Far Looks::tables_of(int number, const Tuning& tuning, Banks& banks) {
  auto alike = std::ranges::find_if(tables_, [&](const auto& entry) {
    const Tuning& other = entry.first;
    return other.relief == tuning.relief && other.corner_anchors == tuning.corner_anchors &&
           other.shading->recipe == tuning.shading->recipe;
  });
  if (alike == tables_.end()) alike = tables_.insert(alike, {tuning, {}});
  const auto [entry, added] = alike->second.try_emplace(number);
  if (added) entry->second = add_look_tables(banks, (*this)[number], tuning);
  return entry->second;
}

int level_of(int offset, const Tuning& tuning) {
  const int margin = margin_of(tuning);
  const int entry =
      std::clamp(offset, darkest_offset - margin, brightest_offset + margin) - darkest_offset + 2 * margin;
  return pages_to_ramp * page_size + 2 * entry - 2 * no_relief;
}

}  // namespace sconce::pce
