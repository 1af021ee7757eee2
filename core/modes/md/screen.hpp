#pragma once

#include "core/modes/md/operators.hpp"
#include "core/modes/md/planes.hpp"
#include "core/modes/md/sprite_art.hpp"
#include "core/scene/scene.hpp"

namespace sconce::md {

/// All that the console holds for a room whatever the tick.
struct Setup {
  /// The stage must outlive it.
  explicit Setup(const Stage& stage);

  Size screen;
  bool shadow_on = true;
  std::uint8_t backdrop = 0;
  std::shared_ptr<const RoomColors> colors;
  Planes planes;
  std::vector<std::shared_ptr<const OperatorPatch>> operators;

  struct ActorRule {
    bool high = false;
    bool follows_map = true;
  };
  /// One for each actor.
  std::vector<ActorRule> actors;

  const FrameArt& frame(const Sheet& sheet, Point place) const;
  /// `index` is its place among the room's actors.
  bool is_high(std::size_t index, const Pose& pose) const;
  /// Where the sprite priority map has no say.
  bool is_high_off_map(std::size_t index, const Pose& pose) const;

 private:
  const Stage* stage_;
  mutable std::map<std::pair<const Sheet*, Point>, std::shared_ptr<const FrameArt>> frames_;
};

std::shared_ptr<const Setup> setup_of(const Scene& scene);

/// Where the screen's corner can be.
Rect camera_range(const Stage& stage);
/// The part of the room on the screen. The camera keeps the player in the middle, and stops at the room's edges.
Rect camera_view(const Scene& scene);

/// In pixels a tick.
constexpr int scroll_speed = 2;
/// Walks the player, or in a room with no actor moves the camera.
Walker walk_or_scroll(const Stage& stage, Walker walker, Keys keys);

/// An entry of the sprite table.
struct Sprite {
  /// In the room.
  Rect bounds;
  /// Mirrored already if need be. `source` is its top-left corner there, before any flip down.
  const Bitmap<Dot>* dots = nullptr;
  Point source;
  bool flip_x = false;
  bool flip_y = false;
  bool high = false;
  /// Null for operators painted on the room.
  const Pose* pose = nullptr;
  /// For each of its lines, how many pixels the line's limits left it. Empty where they took none.
  std::vector<std::uint8_t> widths;

  /// Its dots along a line of the room, from its left edge.
  const Dot* row(int y) const { return &(*dots)[source + Point{0, flip_y ? bounds.bottom() - 1 - y : y - bounds.y}]; }
};

struct LineLoad {
  int sprites = 0;
  int pixels = 0;
};

/// The video chip's state at one tick. It points into the scene.
struct Screen {
  std::shared_ptr<const Setup> setup;
  Rect view;
  /// Where each plane's corner is, in the room's pixels.
  std::array<Point, 3> origins;
  /// In link order, which is front first: the actors from last to first, then the room's operators.
  /// Those that do not touch the screen are not in the console's table, and are held to no limit.
  std::vector<Sprite> sprites;
  int table_entries = 0;
  /// What each line of the screen is asked for.
  std::array<LineLoad, screen_height> lines{};

  /// The plane that is in A's place at a pixel of the room.
  Plane front_plane(Point pixel) const { return setup->planes.in_window(pixel - view.origin()) ? Window : PlaneA; }
  /// The part of a sprite's line that the limits drop. It lies within the screen.
  Rect dropped(const Sprite& sprite, int y) const;
};

Screen build_screen(const Scene& scene);

}  // namespace sconce::md
