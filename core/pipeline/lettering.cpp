#include "core/pipeline/lettering.hpp"

#include <array>

#include "core/base/text.hpp"

namespace sconce {
namespace {

constexpr Size letter{6, 7};
constexpr int letters_a_row = 13;
constexpr std::array<std::string_view, 14> alphabet{
    ".###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...#",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.#",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ##... #.... #.#.#",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. ....# #.#.. #.... #...#",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#",
    "#...# ####. .#### ####. ##### #.... .#### #...# .###. .###. #...# ##### #...#",
    "#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
    "##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#",
    "##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
    "#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
    "#..## #...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...",
    "#..## #...# #.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....",
    "#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
};

}  // namespace

Size lettering_size(std::string_view text) { return {static_cast<int>(text.size()) * letter.width - 1, letter.height}; }

void draw_lettering(std::string_view text, Point corner, Rgba color, Image& image) {
  for (const char c : lowercase(text)) {
    const Point source = Point{(c - 'a') % letters_a_row, (c - 'a') / letters_a_row} * letter;
    for (const Point p : Points(c >= 'a' && c <= 'z' ? Size{letter.width - 1, letter.height} : Size{})) {
      if (alphabet[source.y + p.y][source.x + p.x] == '#') image[corner + p] = color;
    }
    corner.x += letter.width;
  }
}

}  // namespace sconce
