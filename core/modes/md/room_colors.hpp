#pragma once

#include "core/modes/md/survey.hpp"
#include "core/scene/stage.hpp"

namespace sconce::md {

/// The frames of a sheet that share their colours: all of them, or one tile of a tileset.
struct SpriteRequest {
  Id sheet;
  Frames art;
  Rect frames;
  std::string glow;
  /// Negative for any.
  int line = -1;
  bool has_painted_operators = false;
  Overrides overrides;

  bool operator==(const SpriteRequest&) const = default;
};

struct SpriteColors {
  SpriteRequest request;
  Survey survey;
  /// For the frames that do not keep their indices.
  int fitted_line = 0;
  /// The source colour that goes to index 14.
  std::optional<Color9> glow;

  /// The line that its art is meant for, at this pixel.
  int own_line(Point pixel) const { return request.line >= 0 ? request.line : line_of(survey.picture->indices[pixel]); }
  /// 0 unless the art has an operator here.
  Dot drawn_operator(Point pixel) const;
};

/// A room's four palette lines, and how its tilesets and sprites use them.
struct RoomColors {
  /// Only the entries that art uses.
  Cram used;
  /// With the rest filled in from the palettes of indexed art.
  std::array<Color9, cram_size> cram{};
  std::vector<Survey> tilesets;
  std::vector<SpriteColors> sprites;
  /// Each names its sheet, or else is about the room's tiles, of which `merged_tile` is the first at fault.
  std::vector<Problem> problems;
  PicturePart merged_tile;

  const SpriteColors& sprite(const Id& sheet, Point frame) const;
};

std::shared_ptr<const RoomColors> room_colors_of(const Stage& stage);

/// Names what is prepared for a room, or for a sheet shown alone.
inline Memo::Slot slot_of(std::string_view kind, const Stage& stage, Point part = {}) {
  return {kind, stage.room->id + "/" + stage.lone_sheet, part};
}

}  // namespace sconce::md
