#pragma once

#include "core/project/vocabulary.hpp"

/// The painted layers that belong to no one mode.
namespace sconce::layers {

/// The values of a layer that marks tiles or cells, such as "solid".
constexpr Cell marked = 1;
constexpr Cell unmarked = 2;

inline const std::vector<LayerSpec::Value> solidity_values{{"Solid", {235, 87, 87, 110}, ""},
                                                           {"Open", {111, 207, 151, 110}, ""}};
inline const std::vector<LayerSpec::Value> opacity_values{{"Opaque", {170, 120, 250, 130}, ""},
                                                          {"Clear", {111, 207, 151, 110}, ""}};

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

inline const LayerSpec opaque_tiles{
    .key = "opaque",
    .label = "Opaque tiles",
    .help = "Tiles that block light and sight wherever they are used. Paint overrides Tiled's \"opaque\" property.",
    .owner = Owner::Sheet,
    .values = opacity_values};

inline const LayerSpec opaque_cells{
    .key = "opaque",
    .label = "Opaque cells",
    .help = "Cells that block light and sight. Paint overrides what the cell's tiles say.",
    .owner = Owner::Room,
    .values = opacity_values};

/// Each is the key of a layer on tiles, of one on a room's cells, and of a tile property in Tiled.
constexpr std::array<std::string_view, 2> marks{"solid", "opaque"};

}  // namespace sconce::layers
