#pragma once

#include <span>

#include "core/modes/pce/mask.hpp"
#include "core/modes/pce/screen_light.hpp"

/// Pictures and colours as the video chips store them.
namespace sconce::pce {

/// Characters follow the BAT, and are numbered from the start of VRAM.
constexpr int first_character = 1024 / character_words;

/// Each pattern is 64 indices in reading order.
std::string character_bytes(std::span<const std::string> patterns);
/// One 16x16 cell of one of the frame's hardware sprites.
std::string sprite_cell_bytes(const MaskedFrame& frame, int layer, Point cell);
/// The rows of a 32-wide BAT that the screen shows. `characters` count from the first of their set.
std::string bat_bytes(const Bitmap<int>& characters, const ScreenLight& light);
std::string palette_bytes(std::span<const Colors> palettes);

}  // namespace sconce::pce
