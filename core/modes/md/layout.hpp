#pragma once

#include "core/modes/md/hardware.hpp"
#include "core/scene/stage.hpp"

/// Which plane each of a room's layers is on, and how the planes move.
namespace sconce::md {

struct LayerRole {
  enum class Kind : std::uint8_t {
    Art,
    /// "x high" beside "x low": its tiles replace those under them, and are high.
    HighArt,
    /// "x priority": not drawn, and high wherever it has a pixel.
    Marker,
  };

  Plane plane = PlaneA;
  Kind kind = Kind::Art;

  bool operator==(const LayerRole&) const = default;
};

/// One for each of the stage's tile layers.
std::vector<LayerRole> layer_roles(const Stage& stage);

struct Motion {
  /// In 256ths, which a console multiplies by exactly.
  Point parallax{256, 256};
  Point scroll;

  /// The plane's pixel at the screen's corner.
  Point position(Point camera) const;
  /// A plane that moves apart from the room repeats at its edges.
  bool repeats() const { return *this != Motion{}; }
  bool operator==(const Motion&) const = default;
};

/// From the lowest of the plane's layers that has each setting. The window stands still.
Motion motion_of(const Stage& stage, std::span<const LayerRole> roles, Plane plane);

}  // namespace sconce::md
