#include "core/modes/rom_room.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"

namespace sconce::rom {
namespace {

Track track_of(const Scene& scene, Pose pose, std::optional<Direction> facing, Animations& animations) {
  const Stage& stage = *scene.stage;
  const Actor& actor = *pose.actor;
  const auto art = stage.sheets.find(actor.sheet);
  if (art == stage.sheets.end()) return {0, {pose}};
  pose.sheet = find_id(stage.project.sheets, actor.sheet);
  const auto [animation, flip_x, follows_steps] = playing_of(*pose.sheet, actor, facing);
  const bool plays = animation != nullptr && !animation->frames.empty();
  pose.flip_x = flip_x;
  Track track;
  for (const Point frame : plays ? animation->frames : std::vector{actor.frame}) {
    pose.frame = frame;
    pose.frames = art->second.frames.has(frame) ? &art->second.frames : nullptr;
    track.steps.push_back(pose);
  }
  if (track.steps.size() > 1) {
    require_fit(fmt::format("sheet {}, animation {}", quote(pose.sheet->name), quote(animation->name)),
                std::ssize(track.steps), 255, "frames", "shorten it");
    track.clock =
        animations.number_of({animation->ticks_per_frame, static_cast<int>(track.steps.size()), follows_steps});
  }
  return track;
}

}  // namespace

void require_fit(const std::string& place, std::int64_t needed, std::int64_t most, std::string_view things,
                 std::string_view advice) {
  if (needed <= most) return;
  throw Error(place, fmt::format("needs {} {}, which is {} more than the {} that fit; {}", needed, things,
                                 needed - most, most, advice));
}

std::string room_place(const Scene& scene) { return "room " + quote(scene.room().name); }

Rooms rooms_of(const ExportJob& job) {
  Rooms rooms{job.rooms()};
  if (rooms.scenes.empty()) throw Error("a ROM shows rooms, and the project has none; add a room or import a map");
  const Scene shown = job.shown();
  for (int i = 0; i < std::ssize(rooms.scenes); ++i) {
    if (rooms.scenes[i].room().id == shown.room().id) rooms.first = i;
  }
  return rooms;
}

Animations::Animations(const Scene& scene) : clocks{Clock{}} {
  for (int facing = 0; facing < facing_count; ++facing) {
    player[facing] = scene.poses.empty() ? Track{0, {Pose{}}}
                                         : track_of(scene, scene.poses.front(), static_cast<Direction>(facing), *this);
  }
  for (auto i = std::ssize(scene.poses) - 1; i > 0; --i) {
    Track track = track_of(scene, scene.poses[i], std::nullopt, *this);
    if (std::ranges::any_of(track.steps, &Pose::drawn)) others.push_back(std::move(track));
  }
}

int Animations::number_of(Clock clock) {
  const auto number = std::ranges::find(clocks, clock) - clocks.begin();
  if (number == std::ssize(clocks)) clocks.push_back(clock);
  return static_cast<int>(number);
}

WalkMap walk_map_of(const Scene& scene, int most_pixels) {
  const Stage& stage = *scene.stage;
  const Size tile = stage.tiles.tile;
  const Size room = stage.tiles.size;
  const Rect body = scene.poses.empty() ? Rect::of({1, 1}) : scene.poses.front().bounds;
  // A player that starts outside the room can walk in, and one larger than the room overhangs it on either side.
  const Rect overhang = Rect::at({room.width - body.width, room.height - body.height}, body.size());
  const Rect cells = (stage.tiles.bounds() | body | Rect::of(body.size()) | overhang).cells(tile);
  const Rect area = cells.pixels(tile);
  require_fit(room_place(scene), std::max(area.width, area.height), most_pixels, "pixels on a side, with its player",
              "split the room, or move the player into it");

  const Rect feet = feet_of(Rect::of(body.size()));
  WalkMap map{.axes = {WalkAxis{body.x - area.x, -area.x, overhang.x - area.x, feet.x, feet.last().x, body.width / 2,
                                tile.width},
                       WalkAxis{body.y - area.y, -area.y, overhang.y - area.y, feet.y, feet.last().y, body.height / 2,
                                tile.height}},
              .solid_rows = std::vector(cells.height, std::string(ceil_div(cells.width, 8), 0))};
  for (const Point p : Points(cells.size())) {
    char& bits = map.solid_rows[p.y][p.x / 8];
    if (stage.is_solid(cells.origin() + p)) bits = static_cast<char>(bits | 1 << p.x % 8);
  }
  return map;
}

}  // namespace sconce::rom
