#include "core/scene/scene.hpp"

namespace sconce {
namespace {

const Animation* walking(const Sheet& sheet, Direction direction) {
  const auto found = std::ranges::find(sheet.animations, direction, &Animation::walks);
  return direction == Direction::None || found == sheet.animations.end() ? nullptr : &*found;
}

Pose pose_of(const Stage& stage, const Actor& actor, int tick, const Walker* player) {
  Pose pose{.actor = &actor, .frame = actor.frame, .flip_x = actor.flip_x, .flip_y = actor.flip_y};
  pose.bounds = Rect::at(player != nullptr ? player->position : actor.position, size_of(stage, actor));
  const auto art = stage.sheets.find(actor.sheet);
  if (art == stage.sheets.end()) return pose;
  const Sheet& sheet = *find_id(stage.project.sheets, actor.sheet);

  const auto [animation, flip_x, follows_steps] =
      playing_of(sheet, actor, player != nullptr ? std::optional(player->facing) : std::nullopt);
  pose.flip_x = flip_x;
  if (player != nullptr && follows_steps) tick = player->ticks_walked;
  if (animation != nullptr && !animation->frames.empty()) {
    pose.frame =
        animation->frames[static_cast<std::size_t>(tick / animation->ticks_per_frame) % animation->frames.size()];
  }
  if (art->second.frames.has(pose.frame)) {
    pose.sheet = &sheet;
    pose.frames = &art->second.frames;
  }
  return pose;
}

}  // namespace

Playing playing_of(const Sheet& sheet, const Actor& actor, std::optional<Direction> facing) {
  Playing playing{find_id(sheet.animations, actor.animation), actor.flip_x};
  const Animation* own = walking(sheet, facing.value_or(Direction::None));
  const Animation* other_side = walking(sheet, opposite_side(facing.value_or(Direction::None)));
  if (own != nullptr || other_side != nullptr) playing = {own != nullptr ? own : other_side, own == nullptr};
  if (playing.animation == nullptr) return playing;
  playing.flip_x = playing.flip_x != playing.animation->mirrored;
  playing.follows_steps = facing && playing.animation->walks != Direction::None;
  return playing;
}

Scene make_scene(std::shared_ptr<const Stage> stage, int tick, std::optional<Walker> player) {
  if (auto tiles = tiles_at_tick(stage->tiles, tick)) {
    Stage moved = *stage;
    moved.tiles = std::move(*tiles);
    stage = std::make_shared<const Stage>(std::move(moved));
  }
  Scene scene{.stage = std::move(stage), .tick = tick};
  scene.walker = player.value_or(starting_walker(*scene.stage));
  scene.poses.reserve(scene.room().actors.size());
  for (const Actor& actor : scene.room().actors) {
    const bool is_player = scene.poses.empty() && !scene.shows_lone_sheet();
    scene.poses.push_back(pose_of(*scene.stage, actor, tick, is_player ? &scene.walker : nullptr));
  }
  return scene;
}

std::vector<Point> frames_of_actor(const Scene& scene, std::size_t index) {
  const Pose& pose = scene.poses[index];
  if (!pose.drawn()) return {};
  std::set<Point> frames{pose.frame};
  for (const Animation& animation : pose.sheet->animations) {
    if (animation.id != pose.actor->animation && (index != 0 || animation.walks == Direction::None)) continue;
    std::ranges::copy_if(animation.frames, std::inserter(frames, frames.end()),
                         [&](Point frame) { return pose.frames->has(frame); });
  }
  return {frames.begin(), frames.end()};
}

}  // namespace sconce
