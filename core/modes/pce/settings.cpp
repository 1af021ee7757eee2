#include "core/modes/pce/settings.hpp"

#include "core/modes/pce/hardware.hpp"
#include "core/modes/pce/shading.hpp"
#include "core/scene/linked_layers.hpp"

namespace sconce::pce::settings {
namespace {

std::vector<LayerSpec::Value> palette_values() {
  std::vector<LayerSpec::Value> values;
  for (int palette = 0; palette < palette_count; ++palette) {
    const auto between = [palette](int bright, int dark) {
      return static_cast<std::uint8_t>(bright + (dark - bright) * palette / 15);
    };
    values.push_back({"Palette " + std::to_string(palette),
                      {between(255, 50), between(214, 60), between(120, 170), 0},
                      std::to_string(palette)});
  }
  return values;
}

std::vector<LayerSpec::Value> block_values() {
  std::vector<LayerSpec::Value> values;
  for (const Rgba color : mask_block_colors) {
    const std::string number = std::to_string(values.size() + 1);
    values.push_back({"Block " + number, color, number});
  }
  return values;
}

}  // namespace

const Setting glowing{.key = "pce.glowing",
                      .label = "Glowing",
                      .help = "Hardware colours that ignore light.",
                      .type = Type::Text,
                      .fallback = "",
                      .grammar = {"colours such as 770, of red, green and blue from 0 to 7, with commas between",
                                  [](std::string_view text) -> std::optional<std::string> {
                                    const auto colors = parse_colors(text);
                                    return colors ? std::optional(colors_text(*colors)) : std::nullopt;
                                  }}};

const Setting edits{
    .key = "pce.shades",
    .label = "Shades",
    .help = "Entries of the ramp that were chosen by hand.",
    .type = Type::Text,
    .fallback = "",
    .grammar = {
        "entries such as 642@-3=411, of a colour, a shade from -16 to 7 and what it becomes, with commas between",
        [](std::string_view text) -> std::optional<std::string> {
          const auto parsed = parse_edits(text);
          return parsed ? std::optional(edits_text(*parsed)) : std::nullopt;
        }}};

const LayerSpec fine_palette_layer{.key = "pce.fine_palette",
                                   .label = "Palette numbers, 8x8",
                                   .help = "Each 8x8 character's palette, over that of its tile.",
                                   .cell = character_size,
                                   .values = palette_values()};

const LayerSpec palette_layer{.key = "pce.palette",
                              .label = "Palette numbers",
                              .help = "Each 16x16 tile's palette. Painted ones stay as they are when lights move.",
                              .owner = Owner::Room,
                              .cell = light_tile,
                              .values = palette_values()};

const LayerSpec block_layer{
    .key = "pce.blocks",
    .label = "Mask blocks",
    .help = "The block that lights each pixel of the gradient colour. Paint overrides the mask's cuts.",
    .owner = Owner::Sheet,
    .cell = {1, 1},
    .values = block_values(),
    .only_where_shown = true};

}  // namespace sconce::pce::settings
