#pragma once

#include "core/scene/scene.hpp"

/// A scene's art as plain pictures that are ready to draw, kept from tick to tick.
namespace sconce {

/// A room is prepared in patches of whole tiles, so that a view of it costs what it shows. These cover `area`.
std::vector<Rect> patches_over(const TileArt& art, Rect area);
Memo::Slot patch_slot(std::string_view kind, const Stage& stage, Rect patch);
/// Differs for each frame of a sheet and each way of flipping it. The pose is drawn.
Memo::Slot pose_slot(std::string_view kind, const Pose& pose);

/// The visible tile layers, unlit.
std::shared_ptr<const Image> patch_image(const Stage& stage, Rect patch);
/// The pose's frame, flipped as it shows.
std::shared_ptr<const Image> pose_image(const Stage& stage, const Pose& pose);

/// The front pose with a visible pixel here, or null.
const Pose* pose_at(const Scene& scene, Point pixel);
/// The sheet that has this tileset's picture. Null for art that only a room links.
const Sheet* sheet_of(const Project& project, const Tileset& tileset);

}  // namespace sconce
