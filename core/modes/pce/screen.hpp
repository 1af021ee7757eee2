#pragma once

#include "core/modes/pce/background.hpp"
#include "core/modes/pce/mask.hpp"
#include "core/modes/pce/sprite_light.hpp"

namespace sconce::pce {

/// An actor as the video chip is given it.
struct Sprite {
  const Pose* pose = nullptr;
  std::shared_ptr<const MaskedFrame> frame;
  SpriteLight light;
  /// The first of its one or two sprite palettes. Negative where none was left, and then it is not shown.
  int palette = -1;
  /// Its 16x16 cells that touch the screen, in room pixels.
  Rect cells;
  /// For each line of `cells`, how many cells were taken before its turn. Empty where all of its own fit.
  std::vector<int> cells_before;

  int layers() const { return frame->colors->layers(); }
  int columns() const { return cells.width / sprite_cell.width; }
  /// Its pixel at a room pixel within its bounds: 0 where it is clear or the line limit dropped it.
  int pixel_at(Point room_pixel) const {
    const int pixel = frame->pixels[pose->frame_pixel(room_pixel)];
    if (cells_before.empty()) return pixel;
    const int turn = MaskedFrame::layer_of(pixel) * columns() + (room_pixel.x - cells.x) / sprite_cell.width;
    return cells_before[room_pixel.y - cells.y] + turn < cells_per_line ? pixel : 0;
  }
};

/// All that the console holds for one screen at one tick. It points into the scene.
struct Screen {
  ScreenLight light;
  std::shared_ptr<const TileColors> tile_colors;
  Palettes tile_palettes{};
  Palettes sprite_palettes{};
  /// From back to front, which is the reverse of the sprite table's order.
  std::vector<Sprite> sprites;
  int sprite_palettes_wanted = 0;
  /// How many sprite cells want each line.
  std::array<int, screen_size.height> line_cells{};
};

Palettes tile_palettes_of(const TileColors& colors, const ScreenLight& light);

/// `place` is a column and row. A lone sheet's sprite is held to no limit.
Screen build_screen(const Scene& scene, Point place);

/// The unlit colours of the tiles, and then of the actors, each once.
std::vector<Color9> base_colors(const Scene& scene);

/// The column and row of the screen that the camera is on.
Point current_screen(const Scene& scene);

}  // namespace sconce::pce
