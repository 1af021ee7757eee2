#pragma once

#include "core/modes/art_palette.hpp"
#include "core/modes/bump/draw.hpp"
#include "core/modes/bump/settings.hpp"
#include "core/modes/lights.hpp"
#include "core/scene/heights.hpp"

namespace sconce::bump {

/// A sheet's material, ready to use.
struct Finish {
  /// The id of the asset, or the built-in choice.
  std::string name;
  Material material;
  std::shared_ptr<const Tables> tables;
  bool green_up = true;
};

/// `sheet` is null for art that only a room links.
Finish finish_of(const Stage& stage, const Sheet* sheet);
/// The second look-up for indexed art.
std::shared_ptr<const PairTable> palette_tints(const Stage& stage, const Finish& finish,
                                               const std::shared_ptr<const ArtPalette>& palette);

/// A piece with its shape and its materials.
struct Surface {
  Piece piece;
  std::shared_ptr<const heights::Relief> relief;
  std::shared_ptr<const Bitmap<Byte>> normals;
  /// One for each of the relief's sheets.
  std::vector<const Finish*> finishes;

  const Finish& finish_at(Point pixel) const { return *finishes[relief->sheet_numbers[pixel - piece.bounds.origin()]]; }
};

/// The surfaces and lights of an area of a scene. The scene must outlive it.
class RoomSurface {
 public:
  RoomSurface(const Scene& scene, Rect area);
  RoomSurface(const RoomSurface&) = delete;
  RoomSurface& operator=(const RoomSurface&) = delete;

  /// Where a pixel's light is worked out: there if exact, and otherwise at the centre of its sprite or tile.
  Point lit_from(const Surface& surface, Point pixel) const;
  /// Straight from the pixel's slope, in steps of a 6.2 light and not rounded. `near` has all sources that reach it.
  Response exact_light(const Surface& surface, Point pixel, std::span<const Source> near) const;
  /// Calls `visit(pixel, light)` for each pixel of `area` that the surface draws, with its light in those steps.
  void for_each_light(const Surface& surface, Rect area, const std::function<void(Point, Response)>& visit) const;

  const bool exact;
  /// The part of a tile that is lit as one.
  const Size cell;
  /// From back to front.
  std::vector<Surface> surfaces;
  std::vector<lights::Lamp> lamps;
  /// One for each lamp, or one distant light in a room that has none.
  std::vector<Source> sources;

 private:
  const Stage& stage_;
  float ambient_;
  std::map<Id, Finish> finishes_;
};

}  // namespace sconce::bump
