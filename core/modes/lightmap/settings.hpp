#pragma once

#include "core/modes/lightmap/draw.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce::lightmap::settings {

using Type = Setting::Type;

/// Its choices are in the order of `Technique`.
inline const Setting technique{
    .key = "lightmap.technique",
    .label = "Technique",
    .help = "How light meets the art. Colored, packed, flat and gouraud keep the lights' colours.",
    .type = Type::Choice,
    .fallback = "truecolor",
    .choices = {"truecolor", "colored", "indexed", "packed", "additive", "flat", "gouraud"}};
inline const Setting ambient{.key = "lightmap.ambient",
                             .label = "Ambient",
                             .help = "The level where no light falls. At 255 the art is as drawn.",
                             .fallback = 80,
                             .low = 0,
                             .high = 255};
inline const Setting depth{.key = "lightmap.depth",
                           .label = "Depth",
                           .help = "Bits a pixel on the screen. The picture is reduced as it is copied out.",
                           .type = Type::Choice,
                           .fallback = "24",
                           .choices = {"24", "16", "15"}};
inline const Setting actors_only{
    .key = "lightmap.actors_only",
    .label = "Actors only",
    .help = "Leaves a background that has its light drawn in as it is. The Alignment view shows how the two line up.",
    .type = Type::Switch,
    .fallback = false};
inline const Setting add_shades{.key = "lightmap.add_shades",
                                .label = "Add shades",
                                .help =
                                    "For the indexed technique: gives spare entries to darker versions of the colours, "
                                    "unless the art is indexed with one palette.",
                                .type = Type::Switch,
                                .fallback = true};
inline const Setting color{.key = "lightmap.color",
                           .label = "Colour",
                           .help = "The light's colour. Techniques with one level a pixel take its highest channel.",
                           .owner = Owner::Light,
                           .type = Type::Rgb,
                           .fallback = "#ffffff"};

inline const LayerSpec light_layer{.key = "lightmap.light",
                                   .label = "Painted light",
                                   .help = "Light added by hand, from 0 to 255, blended smoothly from cell to cell.",
                                   .cell = {4, 4},
                                   .values = LayerSpec::greys(0),
                                   .levels = true};

inline Technique technique_of(const SettingChain& chain) {
  return static_cast<Technique>(std::ranges::find(technique.choices, chain.text(technique)) -
                                technique.choices.begin());
}

}  // namespace sconce::lightmap::settings
