#pragma once

#include "core/modes/pce/hardware.hpp"
#include "core/modes/pce/shading.hpp"
#include "core/scene/scene.hpp"

namespace sconce::pce {

/// A screen's settings, looked up once.
struct Tuning {
  int overall = 0;
  int drop = 0;
  int flicker = 0;
  int flicker_hold = 1;
  int seed = 1;
  int relief = 0;
  bool corner_anchors = false;
  /// Those that lights choose among. The rest are a HUD's.
  int lit_palettes = palette_count;
  int sprite_palettes = palette_count;
  std::shared_ptr<const Shading> shading;

  /// From 0 to `flicker` - 1.
  int flicker_at(int tick) const;
};

Tuning tuning_of(const Stage& stage, Point screen);

struct TileLight {
  /// The brightest light here. Null on a screen with none.
  const Light* light = nullptr;
  /// In tiles, less the light's strength, and never negative.
  int distance = 0;
  int palette = 0;
  bool painted = false;
};

/// Which palette each tile of one screen uses, and how bright the palettes are at the scene's tick.
struct ScreenLight {
  Rect bounds;
  Tuning tuning;
  int flicker = 0;
  /// In pixels: a tile, or a character.
  Size cell;
  std::shared_ptr<const Bitmap<TileLight>> tiles;

  int offset(int palette) const {
    return palette >= tuning.lit_palettes ? 0 : tuning.overall + flicker - tuning.drop * (palette + 1);
  }
  /// The tile under a room pixel, or the nearest one on this screen.
  const TileLight& tile_at(Point pixel) const { return (*tiles)[(bounds.clamp(pixel) - bounds.origin()) / cell]; }
};

/// `screen` is a column and row.
ScreenLight light_screen(const Scene& scene, Point screen);

/// The room's screens, as columns and rows.
inline Rect screens_of(const Stage& stage) { return stage.tiles.bounds().cells(screen_size); }

}  // namespace sconce::pce
