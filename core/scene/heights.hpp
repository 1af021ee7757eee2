#pragma once

#include "core/base/normal.hpp"
#include "core/paint/shapes.hpp"
#include "core/scene/height_settings.hpp"
#include "core/scene/patches.hpp"

/// The shape of a scene's surface. A mode that uses it lists `heights::settings` and `heights::layer`, and passes on
/// `shown_cells` and `problems`.
namespace sconce::heights {

/// Art with its shape, flipped as it shows. `Slope::normal()` gives a pixel's normal.
struct Relief {
  Image colors;
  Bitmap<Slope> slopes;
  Bitmap<std::uint8_t> heights;
  /// Which of `sheets` each pixel is from. An id is empty for art that only a room links.
  Bitmap<std::uint8_t> sheet_numbers;
  std::vector<Id> sheets;
};

/// These are kept from tick to tick, and the pointer changes only when the relief does, so it can be a memo's input.
/// `patch` is one of `patches_over`.
std::shared_ptr<const Relief> patch_relief(const Stage& stage, Rect patch);
std::shared_ptr<const Relief> pose_relief(const Stage& stage, const Pose& pose);

/// Tiles and actors together.
struct SceneRelief {
  /// As the unlit mode draws them.
  Image colors;
  Bitmap<Slope> slopes;
  Bitmap<std::uint8_t> heights;
  /// The number of the pose that shows, or `tile`.
  Bitmap<int> owners;

  static constexpr int tile = -1;
};

/// Fills `out` for any `area` of the room, reusing its memory.
void draw_relief(const Scene& scene, Rect area, SceneRelief& out);

/// The height layer of the scene's lone sheet, as it takes effect.
CellReader shown_cells(const Scene& scene);
/// Faults in the links of the scene's lone sheet. A room has none of its own.
std::vector<Problem> problems(const Scene& scene);

}  // namespace sconce::heights
