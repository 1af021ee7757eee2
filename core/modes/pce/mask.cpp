#include "core/modes/pce/mask.hpp"

#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

/// Measured from the nearer edge, so that a symmetric mask stays symmetric at any frame size.
int scaled_cut(int sixteenths, int length) {
  return sixteenths <= 8 ? (sixteenths * length + 7) / 16 : length - ((16 - sixteenths) * length + 7) / 16;
}

std::array<int, 2> scaled_cuts(Point sixteenths, int length) {
  return {scaled_cut(std::min(sixteenths.x, sixteenths.y), length),
          scaled_cut(std::max(sixteenths.x, sixteenths.y), length)};
}

int band_of(int position, const std::array<int, 2>& cuts) {
  return int{position >= cuts[0]} + int{position >= cuts[1]};
}

}  // namespace

Cuts cuts_of(const SettingChain& sheet_settings, int mask_side, Size frame) {
  if (mask_side == 2) {
    const Point middle = sheet_settings.pair(settings::middle_cut);
    return {scaled_cuts({middle.x, 16}, frame.width), scaled_cuts({middle.y, 16}, frame.height)};
  }
  return {scaled_cuts(sheet_settings.pair(settings::column_cuts), frame.width),
          scaled_cuts(sheet_settings.pair(settings::row_cuts), frame.height)};
}

std::shared_ptr<const MaskedFrame> masked_frame(const Stage& stage, const Sheet& sheet, const Frames& frames,
                                                Point frame) {
  using Kind = SpriteColors::Role::Kind;
  const auto colors = sprite_colors_of(stage, sheet, frames, frame);
  const Cuts cuts = cuts_of(stage.settings(sheet), colors->mask_side, frames.grid.size);
  const Grid paint = painted_grid(sheet.painted, settings::block_layer.key);
  return stage.memo->get({"pce frame", sheet.id, frame}, std::tuple{colors, cuts, paint}, [&] {
    const Rect bounds = frames.bounds(frame);
    const Bitmap<Cell> painted = paint.read(bounds);
    MaskedFrame result{colors, Bitmap<std::uint8_t>(bounds.size())};
    for (const Point p : Points(bounds.size())) {
      const auto role = colors->role(*frames.picture, bounds.origin() + p);
      if (role.kind == Kind::Accent) {
        const int per_layer = colors->accents_per_layer();
        result.pixels[p] = (role.number / per_layer) << 4 | (1 + colors->blocks() + role.number % per_layer);
      } else if (role.kind == Kind::Gradient) {
        int block =
            role.block != 0 ? role.block : 1 + band_of(p.y, cuts.rows) * colors->mask_side + band_of(p.x, cuts.columns);
        if (painted[p] != 0 && painted[p] <= static_cast<Cell>(colors->blocks())) block = static_cast<int>(painted[p]);
        result.pixels[p] = role.number << 4 | block;
      }
    }
    return result;
  });
}

}  // namespace sconce::pce
