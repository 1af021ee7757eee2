#pragma once

#include "core/modes/md/plane_art.hpp"
#include "core/modes/md/settings.hpp"

namespace sconce::md {

struct PlaneCell {
  const ArtCell* art = nullptr;
  bool high = false;
  /// Lighting with no paint had to make it high although it has pixels, which would now cover a low sprite.
  bool raised = false;

  /// The upper bits of each of its dots.
  Dot attributes() const { return static_cast<Dot>(art->line << 4 | (high ? high_bit : 0)); }
};

/// The three planes with each cell's priority: as painted, or else as the art, the lights or a preset have it.
class Planes {
 public:
  enum class Unpainted : std::uint8_t { FromArt, InDiscs, Lit, Shadow, Foreground };

  /// The stage must outlive it.
  Planes(const Stage& stage, const std::shared_ptr<const RoomColors>& colors, Size screen);

  /// Within `cells`, or anywhere on a plane that repeats. Beyond the others all is blank and low.
  PlaneCell at(Plane plane, Point cell) const;
  /// The cells from `first` along a row, as `at` gives them.
  void read_row(Plane plane, Point first, std::span<PlaneCell> out) const;
  /// The sprite priority map: as painted, or else high beside raised cells, so that lighting never hides an actor.
  Cell sprite_map(Point chunk) const;
  /// The cells of A and B lie over one another wherever the camera is.
  bool aligned() const { return motions[PlaneA] == motions[PlaneB]; }
  /// The plane whose priority lights this cell of plane A with no change to the draw order, if either does.
  std::optional<Plane> free_plane(const ArtCell& a, const ArtCell& b) const;
  /// At a pixel of the screen.
  bool in_window(Point pixel) const;

  std::shared_ptr<const PlaneArt> art;
  std::array<Motion, 3> motions;
  /// Of each plane: the room, or the screen where that is larger.
  Size cells;
  /// As `settings::window`, worked out if need be.
  Point window;
  Unpainted unpainted = Unpainted::Shadow;
  /// Nothing is painted or imported, so `discs` are the room's lights as they are now.
  bool follows_lights = false;
  std::vector<settings::Disc> discs;

 private:
  static constexpr Size chunk_cells{32, 32};
  using Chunk = std::array<Bitmap<PlaneCell>, 3>;

  void choose_unpainted(const Stage& stage);
  const Bitmap<PlaneCell>& chunk(Plane plane, Point place) const;
  Chunk make_chunk(Point place) const;
  Bitmap<std::uint8_t> lit_cells(Rect area) const;

  const Stage* stage_;
  Size screen_;
  std::array<Grid, 3> paint_;
  Grid sprite_paint_;
  mutable std::map<Point, Chunk> chunks_;
  mutable std::map<Point, Cell> sprite_map_;
};

}  // namespace sconce::md
