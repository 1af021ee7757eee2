#pragma once

#include "core/base/kernels/frame.hpp"
#include "core/scene/patches.hpp"

namespace sconce {

/// A patch of a room or an actor: something that the kernels draw as one sprite.
struct Piece {
  Rect bounds;
  /// Null for a patch.
  const Pose* pose = nullptr;

  Memo::Slot slot(std::string_view kind, const Stage& stage) const {
    return pose != nullptr ? pose_slot(kind, *pose) : patch_slot(kind, stage, bounds);
  }
  std::shared_ptr<const Image> image(const Stage& stage) const {
    return pose != nullptr ? pose_image(stage, *pose) : patch_image(stage, bounds);
  }

  template <class Pixel>
  kernels::Sprite<Pixel> sprite(const Stage& stage, BitmapView<const Pixel> art) const {
    return {art, bounds.origin(), pose == nullptr, pose == nullptr ? stage.tiles.tile : Size{}};
  }
};

/// Those that show in `area`, from back to front.
inline std::vector<Piece> pieces_over(const Scene& scene, Rect area) {
  std::vector<Piece> pieces;
  for (const Rect patch : patches_over(scene.stage->tiles, area)) pieces.push_back({patch});
  for (const Pose& pose : scene.poses) {
    if (pose.drawn() && !(pose.bounds & area).empty()) pieces.push_back({pose.bounds, &pose});
  }
  return pieces;
}

/// The piece that shows at a pixel.
inline Piece piece_at(const Scene& scene, Point pixel) {
  const Pose* pose = pose_at(scene, pixel);
  return {pose != nullptr ? pose->bounds : patches_over(scene.stage->tiles, Rect::at(pixel, {1, 1})).front(), pose};
}

/// `area` with the whole of every tile and actor in it, and their far corners: where light can change what it shows.
inline Rect area_of_influence(const Scene& scene, Rect area) {
  Rect all = area.cells(scene.stage->tiles.tile).pixels(scene.stage->tiles.tile);
  for (const Pose& pose : scene.poses) {
    if (!(pose.bounds & area).empty()) all = all | pose.bounds;
  }
  return {all.x, all.y, all.width + 1, all.height + 1};
}

}  // namespace sconce
