#pragma once

#include "core/scene/walk.hpp"

namespace sconce {

/// An actor at one tick. Its pointers are into the scene's stage.
struct Pose {
  const Actor* actor = nullptr;
  /// Both null where there is nothing to draw.
  const Sheet* sheet = nullptr;
  const Frames* frames = nullptr;
  Point frame;
  /// In room pixels.
  Rect bounds;
  bool flip_x = false;
  bool flip_y = false;

  bool drawn() const { return frames != nullptr; }
  /// The pixel of the frame, from its top-left corner, that shows at a pixel of the room.
  Point frame_pixel(Point room_pixel) const {
    return unflipped(room_pixel - bounds.origin(), bounds.size(), flip_x, flip_y);
  }
  Point picture_pixel(Point room_pixel) const { return frames->bounds(frame).origin() + frame_pixel(room_pixel); }
};

/// A stage at one tick, which is 1/60 s. It is all that a mode needs to draw.
struct Scene {
  std::shared_ptr<const Stage> stage;
  int tick = 0;
  /// One for each of the room's actors, from back to front.
  std::vector<Pose> poses;
  /// Where it is not set, the camera follows the player.
  std::optional<Point> camera;
  /// Where the keys have taken the player. In a room with no actor, a mode may move its camera by it.
  Walker walker;
  /// The id of one of the mode's views. Empty for the lit picture, and "none" for an asset without its lighting.
  std::string_view show;

  const Room& room() const { return *stage->room; }
  bool shows_lone_sheet() const { return !stage->lone_sheet.empty(); }
  /// Null for a room or a sheet.
  const Asset* asset() const { return stage->asset ? &**stage->asset : nullptr; }
  /// The player's centre, or the room's corner where there is no player.
  Point focus() const { return poses.empty() ? Point{} : poses.front().bounds.centre(); }
};

/// What an actor plays.
struct Playing {
  /// Null where it shows its one frame.
  const Animation* animation = nullptr;
  bool flip_x = false;
  /// The animation counts the ticks walked, not the scene's.
  bool follows_steps = false;
};

/// Only the player has a `facing`.
Playing playing_of(const Sheet& sheet, const Actor& actor, std::optional<Direction> facing);

Scene make_scene(std::shared_ptr<const Stage> stage, int tick = 0, std::optional<Walker> player = {});

/// Every frame that the room's actor number `index` can show, each once.
std::vector<Point> frames_of_actor(const Scene& scene, std::size_t index);

}  // namespace sconce
