#pragma once

#include "core/paint/levels.hpp"
#include "core/project/project.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce::editor {

/// What the paint tools put down, and on what.
struct Brush {
  enum class Scope { OneFrame, Range, AllFrames };

  /// The lighting layer being painted in a room. Null for tiles.
  const LayerSpec* room_layer = nullptr;
  const LayerSpec* sheet_layer = nullptr;
  /// The last value chosen for each layer.
  std::map<const LayerSpec*, Cell> values;
  /// In cells.
  int width = 1;
  static constexpr int most_width = 16;
  /// For layers of levels. Its target is set by each stroke.
  LevelBrush levels;

  /// Tiles go on this layer if it is painted from `tileset`, and otherwise on one that is.
  Id tile_layer;
  Id tileset;
  /// A block of the tileset's frames.
  Rect stamp{0, 0, 1, 1};
  /// Tiled's flip bits.
  Cell flips = 0;

  /// The frames of a sheet on which a stroke is repeated.
  Scope scope = Scope::OneFrame;
  std::vector<Point> range;

  /// For a symmetric layer.
  bool mirror_x = true;
  bool mirror_y = true;

  Cell value(const LayerSpec* layer) const {
    const auto found = values.find(layer);
    if (found != values.end()) return found->second;
    return layer != nullptr && layer->levels ? most_level * 3 / 4 : 1;
  }
};

/// A rectangle of cells, selected or copied.
struct Marquee {
  std::optional<Rect> cells;
  /// While the cells are moved or pasted: what they hold, the grid beneath them, and the two together.
  struct Floating {
    Bitmap<Cell> content;
    Grid beneath;
    Grid result;
  };
  std::optional<Floating> floating;
};

struct Clipboard {
  /// Null for tiles, which then belong to `tileset`.
  const LayerSpec* layer = nullptr;
  Id tileset;
  Bitmap<Cell> content;
  Point origin;
};

}  // namespace sconce::editor
