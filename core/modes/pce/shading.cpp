#include "core/modes/pce/shading.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/base/text.hpp"
#include "core/color/oklab.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

Oklab oklab_of(Color9 color) {
  static const auto table = [] {
    std::array<Oklab, Color9::count> all;
    for (int number = 0; number < Color9::count; ++number) all[number] = to_oklab(shown(Color9::numbered(number)));
    return all;
  }();
  return table[color.number()];
}

/// Where a colour should be at a shade: on the way to black or to white, and with a tint that grows as it goes.
Oklab wanted_shade(Oklab base, int shade, std::optional<Rgba> tint) {
  constexpr int dark_steps = Shading::most_dark_shades + 3;
  constexpr int bright_steps = Shading::brightest + 2;
  const int steps = shade < 0 ? dark_steps : bright_steps;
  const int kept = steps - std::abs(shade);
  Oklab wanted{shade < 0 ? base.lightness * kept / steps : 1000 - (1000 - base.lightness) * kept / steps,
               base.a * kept / steps, base.b * kept / steps};
  if (!tint) return wanted;
  // In thousandths. Neither black nor white can hold a tint, so it peaks between.
  const int share = 2400 * std::abs(shade) * kept / (steps * steps);
  const Oklab toward = to_oklab(*tint);
  return {wanted.lightness, wanted.a + (toward.a - wanted.a) * share / 1000,
          wanted.b + (toward.b - wanted.b) * share / 1000};
}

/// Three bits cannot hold most hues at most depths, so a shade that is too light or dark beats one of another hue.
int shade_error(Oklab wanted, Oklab candidate) {
  const double chroma = std::hypot(wanted.a, wanted.b);
  const int across = chroma < 12 ? 0 : static_cast<int>((wanted.a * candidate.b - wanted.b * candidate.a) / chroma);
  return difference(wanted, candidate) + 6 * across * across;
}

}  // namespace

std::optional<ShadeEdits> parse_edits(std::string_view text) {
  ShadeEdits edits;
  for (const std::string_view edit : split(text, ',')) {
    if (edit.empty()) continue;
    const auto sides = split(edit, '=');
    const auto place = split(sides.front(), '@');
    const auto base = parse_digits(place.front());
    const auto shade = parse_number<int>(place.back());
    const auto result = parse_digits(sides.back());
    if (sides.size() != 2 || place.size() != 2 || !base || !shade || !result || *shade < -Shading::most_dark_shades ||
        *shade > Shading::brightest)
      return std::nullopt;
    edits[{*base, *shade}] = *result;
  }
  return edits;
}

std::string edits_text(const ShadeEdits& edits) {
  std::string text;
  for (const auto& [place, color] : edits)
    text += fmt::format("{}{}@{}={}", text.empty() ? "" : ", ", to_digits(place.first), place.second, to_digits(color));
  return text;
}

std::optional<std::set<Color9>> parse_colors(std::string_view text) {
  std::set<Color9> colors;
  for (const std::string_view digits : split(text, ',')) {
    if (!digits.empty() && !parse_digits(digits)) return std::nullopt;
    if (!digits.empty()) colors.insert(*parse_digits(digits));
  }
  return colors;
}

std::string colors_text(const std::set<Color9>& colors) {
  std::string text;
  for (const Color9 color : colors) text += (text.empty() ? "" : ", ") + to_digits(color);
  return text;
}

int Shading::shade_of(int offset) const {
  return recipe.kind == Kind::Subtract || offset >= 0 ? steps_of(offset)
                                                      : std::max(-most_dark_shades, -((1 - offset) / 3));
}

Shading::Row Shading::make_row(Color9 base) const {
  Row row;
  row.fill(base);
  for (const int way : {-1, 1}) {
    for (int shade = way; shade >= darkest() && shade <= brightest && !recipe.glowing.contains(base); shade += way) {
      Color9& entry = row[most_dark_shades + shade];
      entry = pce::shaded(base, 8 * shade);
      if (recipe.kind == Kind::Subtract) continue;
      const bool tinted = recipe.kind == Kind::Tinted;
      const Color9 last = row[most_dark_shades + shade - way];
      const Oklab wanted = wanted_shade(oklab_of(base), shade,
                                        tinted ? std::optional(way < 0 ? recipe.shadow : recipe.light) : std::nullopt);
      std::pair best{shade_error(wanted, oklab_of(last)), last};
      for (int number = 0; number < Color9::count; ++number) {
        const Color9 next = Color9::numbered(number);
        const bool channels_move_on =
            (next.r - last.r) * way >= 0 && (next.g - last.g) * way >= 0 && (next.b - last.b) * way >= 0;
        if (tinted ? (oklab_of(next).lightness - oklab_of(last).lightness) * way > 0 : channels_move_on)
          best = std::min(best, {shade_error(wanted, oklab_of(next)), next});
      }
      entry = best.second;
    }
  }
  for (const auto& [place, color] : recipe.edits) {
    if (place.first == base) row[most_dark_shades + place.second] = color;
  }
  return row;
}

Color9 Shading::at_shade(Color9 base, int shade) const {
  std::optional<Row>& row = rows_[base.number()];
  if (!row) row = make_row(base);
  return (*row)[most_dark_shades + shade];
}

std::shared_ptr<const Shading> shading_of(const Stage& stage) {
  const SettingChain chain = stage.settings();
  const auto kind =
      std::ranges::find(settings::ramp.choices, chain.text(settings::ramp)) - settings::ramp.choices.begin();
  const Shading::Recipe recipe{static_cast<Shading::Kind>(kind), chain.rgb(settings::light_color),
                               chain.rgb(settings::shadow_color), *parse_colors(chain.text(settings::glowing)),
                               *parse_edits(chain.text(settings::edits))};
  return stage.memo->get({"pce shading", stage.room->id, {}}, recipe, [&] { return Shading(recipe); });
}

}  // namespace sconce::pce
