#pragma once

#include "core/modes/md/room_colors.hpp"
#include "core/scene/scene.hpp"

namespace sconce::md {

/// One frame as the console holds it.
struct FrameArt {
  /// Padded on the right and below to whole cells. The padding flips with it. A transparent dot is 0.
  Bitmap<Dot> dots;
  Bitmap<Dot> mirrored;
  int line = 0;
  /// By bit 7 of the art's indices.
  bool high = false;
  /// The hardware sprites that it is cut into.
  std::vector<Rect> pieces;

  /// Where a part of `dots` is in the room.
  Rect placed(Rect part, const Pose& pose) const;
};

/// The frame is one that the sheet has, and that an actor of the stage can show.
std::shared_ptr<const FrameArt> frame_art_of(const Stage& stage, const std::shared_ptr<const RoomColors>& colors,
                                             const Sheet& sheet, Point frame);

}  // namespace sconce::md
