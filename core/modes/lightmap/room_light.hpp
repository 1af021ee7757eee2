#pragma once

#include "core/modes/art_palette.hpp"
#include "core/modes/lightmap/settings.hpp"
#include "core/modes/lights.hpp"

namespace sconce::lightmap {

/// All the light that can change what an area of a scene shows. The scene must outlive it.
class RoomLight {
 public:
  RoomLight(const Scene& scene, Rect area);

  /// For Additive, the ambient is 0.
  Lighting lighting() const { return {stamps_, ambient, actors_only}; }
  /// The light alone, as the technique gives it to the tiles in `area`, or to one actor.
  void draw_alone(Rect area, Image& out, const Pose* pose = nullptr) const;
  /// What each lamp adds at a pixel, where that is anything, the strongest first.
  std::vector<std::pair<const Light*, int>> sources_at(Point pixel) const;
  int painted_at(Point pixel) const;

  const Technique technique;
  const int ambient;
  const bool actors_only;

 private:
  const Scene& scene_;
  std::vector<lights::Lamp> lamps_;
  std::vector<std::shared_ptr<const Bitmap<Byte>>> painted_;
  /// One for each lamp, then one for each painted patch.
  std::vector<PlacedStamp> stamps_;
};

/// The indexed technique's palette, and its table by light level and then index.
struct Shades {
  std::shared_ptr<const ArtPalette> palette;
  std::shared_ptr<const PairTable> table;
};
Shades shades_of(const Stage& stage);

}  // namespace sconce::lightmap
