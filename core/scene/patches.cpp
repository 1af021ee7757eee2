#include "core/scene/patches.hpp"

namespace sconce {

std::vector<Rect> patches_over(const TileArt& art, Rect area) {
  const Size size{art.tile.width * ceil_div(320, art.tile.width), art.tile.height * ceil_div(224, art.tile.height)};
  std::vector<Rect> patches;
  for (const Point place : Points(area.cells(size))) patches.push_back(Rect::cell(place, size));
  return patches;
}

Memo::Slot patch_slot(std::string_view kind, const Stage& stage, Rect patch) {
  return {kind, stage.room->id, patch.origin()};
}

Memo::Slot pose_slot(std::string_view kind, const Pose& pose) {
  return {kind, pose.sheet->id, pose.frame * Size{2, 2} + Point{pose.flip_x ? 1 : 0, pose.flip_y ? 1 : 0}};
}

std::shared_ptr<const Image> patch_image(const Stage& stage, Rect patch) {
  return stage.memo->get(patch_slot("patch image", stage, patch), TileExcerpt(stage.tiles, patch), [&] {
    stage.cache->report();
    Image image;
    draw_tiles(stage.tiles, patch, image);
    return image;
  });
}

std::shared_ptr<const Image> pose_image(const Stage& stage, const Pose& pose) {
  return stage.memo->get(pose_slot("pose image", pose), *pose.frames, [&] {
    Image image(pose.bounds.size());
    for (const Point p : Points(image.size()))
      image[p] = pose.frames->picture->colors[pose.picture_pixel(pose.bounds.origin() + p)];
    return image;
  });
}

const Pose* pose_at(const Scene& scene, Point pixel) {
  const auto found = std::find_if(scene.poses.rbegin(), scene.poses.rend(), [&](const Pose& pose) {
    return pose.drawn() && pose.bounds.contains(pixel) &&
           pose.frames->picture->colors[pose.picture_pixel(pixel)].visible();
  });
  return found == scene.poses.rend() ? nullptr : &*found;
}

const Sheet* sheet_of(const Project& project, const Tileset& tileset) {
  const Sheet* best = nullptr;
  for (const auto& sheet : project.sheets) {
    if (sheet->picture.native() != tileset.picture.native()) continue;
    if (best == nullptr || (sheet->is_tileset && sheet->grid == tileset.frames.grid)) best = &*sheet;
  }
  return best;
}

}  // namespace sconce
