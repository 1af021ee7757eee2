#pragma once

#include "core/project/vocabulary.hpp"

/// The painted layers that belong to no one mode.
namespace sconce::layers {

constexpr Cell solid = 1;
constexpr Cell open = 2;

inline const std::vector<LayerSpec::Value> solidity_values{{"Solid", {235, 87, 87, 110}, ""},
                                                           {"Open", {111, 207, 151, 110}, ""}};

inline const LayerSpec solid_tiles{
    .key = "solid",
    .label = "Solid tiles",
    .help = "Tiles that stop the player wherever they are used. Paint overrides Tiled's \"solid\" property.",
    .owner = Owner::Sheet,
    .values = solidity_values};

inline const LayerSpec solid_cells{.key = "solid",
                                   .label = "Solid cells",
                                   .help = "Cells that stop the player. Paint overrides what the cell's tiles say.",
                                   .owner = Owner::Room,
                                   .values = solidity_values};

}  // namespace sconce::layers
