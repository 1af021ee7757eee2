#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/color/picture.hpp"

namespace sconce {

/// `Jasc` and `Raw`, which is bare RGB triples, both end in ".pal".
enum class PaletteFormat : std::uint8_t { Gimp, Jasc, Raw, Act, Hex };

constexpr int most_palette_colors = 4096;

inline std::vector<std::string> palette_endings() { return {".gpl", ".pal", ".act", ".hex"}; }

/// The format to write for ".gpl", ".pal" (JASC), ".act" or ".hex", given in lower case.
std::optional<PaletteFormat> palette_format_for(std::string_view extension);

/// Bare triples could be anything, so they count only in the usual lengths of 256 and 512 colours.
bool looks_like_palette(std::string_view bytes);

/// Any of the formats, told apart by content. Entries keep their order, equal ones too, and are opaque.
Palette read_palette(std::string_view bytes);

/// Alpha is not written, and only `Gimp` holds the name. `Act` refuses more than 256 colours.
std::string write_palette(const Palette& palette, PaletteFormat format, std::string_view name = {});

}  // namespace sconce
