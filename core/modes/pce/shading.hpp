#pragma once

#include <map>
#include <set>

#include "core/modes/pce/hardware.hpp"
#include "core/scene/stage.hpp"

namespace sconce::pce {

/// Hand-made entries, by base colour and shade.
using ShadeEdits = std::map<std::pair<Color9, int>, Color9>;
/// "642@-3=411" for each, with commas between.
std::optional<ShadeEdits> parse_edits(std::string_view text);
std::string edits_text(const ShadeEdits& edits);
/// "642, 770"
std::optional<std::set<Color9>> parse_colors(std::string_view text);
std::string colors_text(const std::set<Color9>& colors);

/// What every colour becomes under any light. A shade is 0 for the colour as drawn, and negative for darker.
class Shading {
 public:
  enum class Kind : std::uint8_t { Subtract, Perceptual, Tinted };

  struct Recipe {
    Kind kind = Kind::Subtract;
    Rgba light;
    Rgba shadow;
    std::set<Color9> glowing;
    ShadeEdits edits;

    bool operator==(const Recipe&) const = default;
  };

  static constexpr int brightest = 7;
  static constexpr int most_dark_shades = 16;

  explicit Shading(Recipe made_of) : recipe(std::move(made_of)) {}

  int darkest() const { return recipe.kind == Kind::Subtract ? -7 : -most_dark_shades; }
  /// Subtracting has a shade for each 8 of offset. The others darken with each 3, so that at the usual drop every
  /// palette has its own.
  int shade_of(int offset) const;
  Color9 at_shade(Color9 base, int shade) const;
  Color9 shaded(Color9 base, int offset) const { return at_shade(base, shade_of(offset)); }

  const Recipe recipe;

 private:
  using Row = std::array<Color9, most_dark_shades + 1 + brightest>;
  Row make_row(Color9 base) const;

  mutable std::array<std::optional<Row>, Color9::count> rows_;
};

std::shared_ptr<const Shading> shading_of(const Stage& stage);

}  // namespace sconce::pce
