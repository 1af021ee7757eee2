#pragma once

#include "core/base/kernels/pixel_math.hpp"
#include "core/color/oklab.hpp"
#include "core/modes/pieces.hpp"

namespace sconce {

/// One palette of up to 256 entries for all the art of a stage.
class ArtPalette {
 public:
  /// Indexed pictures that share a palette keep it, in its order. Otherwise entry 0 is clear and the art's colours
  /// follow, or the 255 of them that serve best, and `add_shades` fills spare entries with darker versions of them.
  ArtPalette(std::span<const std::shared_ptr<const Picture>> pictures, bool add_shades);

  const Palette& colors() const { return colors_; }
  /// The index that is not drawn, or `kernels::no_clear_index` where the art uses all 256 for colours.
  int clear() const { return clear_; }
  /// The opaque entry that looks most like `color`.
  std::uint8_t nearest(Rgba color) const;

  Bitmap<std::uint8_t> indices_of(const Image& image) const;
  /// The same, except that a picture that has this palette keeps its own indices, even among equal entries.
  Bitmap<std::uint8_t> indices_of(const Picture& picture) const;
  void expand(const Bitmap<std::uint8_t>& indices, Image& out) const;
  /// `table[light][index]` is the entry nearest to `lit(entry, light)`.
  kernels::PairTable table(const std::function<Rgba(Rgba, int)>& lit) const;

 private:
  struct Entry {
    Oklab place;
    int chroma = 0;
    std::uint8_t index = 0;

    int lightness() const { return place.lightness; }
  };

  void add(Rgba color);
  void add_best(const std::vector<std::pair<Rgba, std::int64_t>>& wanted);

  Palette colors_;
  Palette shared_;
  /// From dark to light, once the constructor is done.
  std::vector<Entry> opaque_;
  int clear_ = kernels::no_clear_index;
};

std::shared_ptr<const ArtPalette> art_palette(const Stage& stage, bool add_shades);
std::shared_ptr<const Bitmap<std::uint8_t>> piece_indices(const Stage& stage, const Piece& piece,
                                                          const std::shared_ptr<const ArtPalette>& palette);

}  // namespace sconce
