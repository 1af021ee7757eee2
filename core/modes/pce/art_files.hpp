#pragma once

#include "core/modes/pce/screen.hpp"

/// Sprites and screens as the files that a game's build reads.
namespace sconce::pce {

/// A sheet of sprites, or one tile that is used as an actor.
struct SpriteArt {
  std::string symbol;
  int look = 0;
  /// Of the sheet's frames.
  Rect places;
  std::vector<std::shared_ptr<const MaskedFrame>> frames;

  const SpriteColors& colors() const { return *frames.front()->colors; }
  Size cells() const { return frames.front()->pixels.bounds().cells(sprite_cell).size(); }
  /// A frame's cells in the PNG. The second sprite of a pair is under the first.
  Size block() const { return {cells().width, cells().height * colors().layers()}; }
};

std::string sprite_png(const SpriteArt& art);
/// The cells of each frame, as VRAM holds them.
std::string sprite_bytes(const SpriteArt& art);
/// Each pixel has its tile's palette in its high four bits.
std::string screen_png(Bitmap<std::uint8_t> indices, const ScreenLight& light, const Palettes& palettes);

}  // namespace sconce::pce
