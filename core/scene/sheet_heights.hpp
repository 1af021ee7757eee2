#pragma once

#include "core/base/normal.hpp"
#include "core/scene/stage.hpp"

namespace sconce::heights {

enum class Source { Auto, Bevel, Brightness, Picture, NormalMap, Flat };

/// What lies beyond the edge of a frame.
enum class Edge {
  Nothing,     ///< a sprite
  Itself,      ///< a tile
  Neighbours,  ///< a piece of one large picture
};

/// For art as a stage uses it. `sheet` is null for art that only a room links.
inline Edge edge_of(const Stage& stage, const Sheet* sheet, const Tileset& art) {
  if (art.picture.native() == stage.room->map.native()) return Edge::Neighbours;
  return sheet == nullptr || sheet->is_tileset ? Edge::Itself : Edge::Nothing;
}

/// A tileset's frames without the tint and opacity of its layer, which change no shape.
inline Frames plain_frames(const Tileset& art) {
  return art.untinted ? Frames(art.untinted, art.frames.grid) : art.frames;
}

/// All that decides the heights under a sheet's paint.
struct Recipe {
  Frames frames;
  Edge edge = Edge::Nothing;
  /// Auto here is the bevel shaped by brightness.
  Source source = Source::Auto;
  int bevel = 1;
  /// For the sources Picture and NormalMap.
  std::shared_ptr<const Picture> linked;

  bool operator==(const Recipe&) const = default;
};

/// The heights and slopes of one picture. It is cheap to make, to copy and to compare.
class SheetHeights {
 public:
  /// A link that cannot be used is passed over. `sheet` is null for art that only a room links.
  SheetHeights(const Stage& stage, const Sheet* sheet, const Frames& frames, Edge edge);
  SheetHeights(const Stage& stage, const Sheet& sheet, const Frames& frames)
      : SheetHeights(stage, &sheet, frames, sheet.is_tileset ? Edge::Itself : Edge::Nothing) {}

  /// The whole picture's heights before paint.
  std::shared_ptr<const Bitmap<std::uint8_t>> unpainted(Memo& memo) const;
  /// These are of one frame, unflipped.
  Bitmap<std::uint8_t> heights(Memo& memo, Point frame) const { return painted(memo, recipe_.frames.bounds(frame)); }
  Bitmap<Slope> slopes(Memo& memo, Point frame) const;

  const Id& sheet() const { return sheet_; }
  Source source() const { return recipe_.source; }
  bool operator==(const SheetHeights&) const = default;

 private:
  Bitmap<std::uint8_t> painted(Memo& memo, Rect area) const;

  Id sheet_;
  Recipe recipe_;
  int depth_ = 1;
  bool green_up_ = true;
  Grid paint_;
};

/// False for a height setting that a sheet's other settings leave with nothing to do.
bool has_effect(const Setting& setting, const SettingChain& chain);
/// Faults in the height picture or normal map that the sheet is meant to use.
std::vector<Problem> link_problems(const Stage& stage, const Sheet& sheet, const Frames& frames);

}  // namespace sconce::heights
