#pragma once

#include <array>

#include "core/modes/exporter.hpp"

/// What a ROM's player needs of a room on any console: animations and walking, as tables.
namespace sconce::rom {

/// Throws an Error that says by how much, if `needed` is over `most`. `things` is plural.
void require_fit(const std::string& place, std::int64_t needed, std::int64_t most, std::string_view things,
                 std::string_view advice);
/// How errors name the scene's room.
std::string room_place(const Scene& scene);

struct Rooms {
  std::vector<Scene> scenes;
  /// The one that was asked for.
  int first = 0;
};

/// Throws an Error for a project with no room.
Rooms rooms_of(const ExportJob& job);

/// Counts steps of `period` ticks up to `length`, and starts again.
struct Clock {
  int period = 1;
  int length = 1;
  /// It stands at 0 while the player does.
  bool walks = false;

  bool operator==(const Clock&) const = default;
};

/// An actor's pose at each step of a clock.
struct Track {
  int clock = 0;
  std::vector<Pose> steps;
};

/// The players number the facings as `Direction` does.
constexpr int facing_count = 5;

/// A room's animations. It points into the scene.
struct Animations {
  std::vector<Clock> clocks;
  std::array<Track, facing_count> player;
  /// The other actors that are ever drawn, from front to back.
  std::vector<Track> others;

  explicit Animations(const Scene& scene);
  /// Its place in `clocks`, to which it is added if it is new.
  int number_of(Clock clock);
};

/// One axis of the player's walk. Positions are from the corner of the solid map, so that none is negative.
struct WalkAxis {
  /// Of the player's corner: where it starts, and where the room's edges stop it.
  int start = 0;
  int lowest = 0;
  int highest = 0;
  /// From the player's corner.
  int first_foot = 0;
  int last_foot = 0;
  int centre = 0;
  /// The size of a cell of the solid map.
  int cell = 1;

  /// Both players read these words in this order.
  template <class Bytes>
  std::string bytes() const {
    return Bytes()
        .word(start)
        .word(lowest)
        .word(highest)
        .word(first_foot)
        .word(last_foot)
        .word(centre)
        .word(cell)
        .text();
  }
};

struct WalkMap {
  std::array<WalkAxis, 2> axes;
  /// A bit for each cell, from bit 0 of the first byte.
  std::vector<std::string> solid_rows;
};

/// Throws an Error if the room, with the player, is over `most_pixels` on a side.
WalkMap walk_map_of(const Scene& scene, int most_pixels);

}  // namespace sconce::rom
