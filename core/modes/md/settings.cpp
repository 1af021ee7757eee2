#include "core/modes/md/settings.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce::md::settings {
namespace {

const std::vector<LayerSpec::Value> priority_values{{"High", {255, 196, 64, 56}, ""}, {"Low", {}, ""}};
const std::vector<LayerSpec::Value> operator_values{{"Highlight", {255, 240, 140, 70}, ""},
                                                    {"Shadow", {110, 80, 255, 70}, ""}};

LayerSpec priority_layer(std::string_view key, std::string_view label, bool fixed_to_screen = false) {
  return {.key = key,
          .label = label,
          .help = "A high cell is in front of low sprites, and lifts the shadow even where it is transparent.",
          .cell = cell_size,
          .values = priority_values,
          .two_way = true,
          .fixed_to_screen = fixed_to_screen};
}

}  // namespace

std::optional<std::vector<Disc>> parse_discs(std::string_view text) {
  std::vector<Disc> result;
  for (const std::string_view entry : split(text, ';')) {
    if (entry.empty()) continue;
    std::vector<int> numbers;
    for (const std::string_view part : split(entry, ',')) {
      const auto number = parse_number<int>(part);
      if (!number || *number < -limits::coordinate || *number > limits::coordinate) return std::nullopt;
      numbers.push_back(*number);
    }
    if (numbers.size() != 3 || numbers[2] < 0) return std::nullopt;
    result.push_back({{numbers[0], numbers[1]}, numbers[2]});
  }
  return result;
}

std::string discs_text(std::span<const Disc> discs) {
  std::string text;
  for (const Disc& disc : discs)
    text += fmt::format("{}{},{},{}", text.empty() ? "" : "; ", disc.centre.x, disc.centre.y, disc.radius);
  return text;
}

const LayerSpec light_layer{
    .key = "md.light",
    .label = "Light and shadow",
    .help = "Sets whichever plane's priority leaves the draw order as it is. Cells where neither can are crossed.",
    .cell = cell_size,
    .values = {{"Lit", {}, ""}, {"Shadowed", {}, ""}},
    .two_way = true,
    .transient = true};

const std::array<LayerSpec, 3> priority_layers{priority_layer("md.priority_b", "Plane B priority"),
                                               priority_layer("md.priority_a", "Plane A priority"),
                                               priority_layer("md.priority_window", "Window priority", true)};

const LayerSpec sprite_map_layer{.key = "md.sprite_priority",
                                 .label = "Sprite priority map",
                                 .help = "Switches an actor between low and high as its centre enters each chunk.",
                                 .cell = map_chunk,
                                 .values = {{"High", {255, 196, 64, 90}, ""}, {"Low", {80, 140, 255, 90}, ""}}};

const LayerSpec room_operator_layer{
    .key = "md.operators",
    .label = "Operators",
    .help = "Pixels that brighten or darken the planes, for slanted and round edges. They are packed into sprites.",
    .cell = {1, 1},
    .values = operator_values};

const LayerSpec sheet_operator_layer{
    .key = "md.operators",
    .label = "Operators",
    .help = "Pixels of the sprite that brighten or darken the planes behind it. They put it on palette line 3.",
    .owner = Owner::Sheet,
    .cell = {1, 1},
    .values = operator_values};

}  // namespace sconce::md::settings
