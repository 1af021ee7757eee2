#pragma once

#include "core/modes/md/hardware.hpp"
#include "core/scene/stage.hpp"

/// Packing the operator pixels painted on a room into hardware sprites.
namespace sconce::md {

/// How many tiles these sprites hold.
std::int64_t cells_in(const std::vector<Rect>& pieces);

/// As few rectangles as can be found, each at most 32x32 and in whole cells, that cover every dot that is not 0.
std::vector<Rect> cover_with_sprites(const Bitmap<Dot>& dots);

/// Paint that lies close together.
struct OperatorPatch {
  /// Of `dots`, in the room.
  Point origin;
  Bitmap<Dot> dots;
  /// Within `dots`.
  std::vector<Rect> pieces;
};

/// A stroke has only the patch that it touches packed again.
std::vector<std::shared_ptr<const OperatorPatch>> operator_patches(const Stage& stage);

}  // namespace sconce::md
