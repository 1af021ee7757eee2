#include "core/modes/md/sprite_art.hpp"

#include "core/modes/md/settings.hpp"
#include "core/scene/frames.hpp"

namespace sconce::md {
namespace {

FrameArt make_frame(const RoomColors& colors, const SpriteColors& sprite, Point frame, const Grid& operators) {
  const Survey& survey = sprite.survey;
  const Rect bounds = sprite.request.art.bounds(frame);
  const Size padded = Rect::of(bounds.size()).cells(cell_size).pixels(cell_size).size();
  const Bitmap<Cell> paint = operators.read(bounds);
  FrameArt art{Bitmap<Dot>(padded), Bitmap<Dot>(padded), sprite.fitted_line};
  std::unordered_map<int, int> matches;
  const auto dot_at = [&](Point from) {
    if (sprite.drawn_operator(from) != 0) return int{sprite.drawn_operator(from)};
    if (survey.kept_line(from) >= 0)
      return survey.kept_line(from) * line_size + color_of(survey.picture->indices[from]);
    const Rgba color = survey.color_at(from);
    const auto [known, added] = matches.try_emplace(color_bin(color), glow_color);
    if (added && Color9::from(color) != sprite.glow)
      known->second = best_match(colors.used, sprite.fitted_line, color, true).color;
    return sprite.fitted_line * line_size + known->second;
  };
  for (const Point p : Points(bounds.size())) {
    const Point from = bounds.origin() + p;
    if (paint[p] == 0 && !survey.is_opaque(from)) continue;
    art.dots[p] = paint[p] != 0 ? settings::operator_dot(paint[p]) : static_cast<Dot>(dot_at(from));
    art.mirrored[unflipped(p, padded, true, false)] = art.dots[p];
    art.line = line_of(art.dots[p]);
    art.high = art.high || (survey.has_dots && survey.picture->indices[from] >= high_bit);
  }
  for (const Point place : Points(art.dots.bounds().cells(largest_sprite))) {
    const Rect piece = Rect::cell(place, largest_sprite) & art.dots.bounds();
    // A blank frame still takes a sprite, as it does in a game.
    if (piece == art.dots.bounds() || art.dots.cropped(piece) != Bitmap<Dot>(piece.size())) art.pieces.push_back(piece);
  }
  return art;
}

}  // namespace

Rect FrameArt::placed(Rect part, const Pose& pose) const {
  return Rect::at({pose.flip_x ? pose.bounds.right() - part.right() : pose.bounds.x + part.x,
                   pose.flip_y ? pose.bounds.bottom() - part.bottom() : pose.bounds.y + part.y},
                  part.size());
}

std::shared_ptr<const FrameArt> frame_art_of(const Stage& stage, const std::shared_ptr<const RoomColors>& colors,
                                             const Sheet& sheet, Point frame) {
  const Grid operators = painted_grid(sheet.painted, settings::sheet_operator_layer.key);
  return stage.memo->get({"md frame", stage.room->id + "/" + sheet.id, frame}, std::pair{colors, operators},
                         [&] { return make_frame(*colors, colors->sprite(sheet.id, frame), frame, operators); });
}

}  // namespace sconce::md
