#pragma once

#include "core/formats/any_picture.hpp"
#include "core/project/vocabulary.hpp"

/// Where a sheet's heights come from. Every mode that lights by slope lists these.
namespace sconce::heights {

inline const Setting source{.key = "height.source",
                            .label = "Start from",
                            .help =
                                "The heights under any paint. Auto takes a linked normal map or height picture, or "
                                "else shapes a bevel of the outline by brightness.",
                            .owner = Owner::Sheet,
                            .type = Setting::Type::Choice,
                            .fallback = "auto",
                            .choices = {"auto", "bevel", "brightness", "picture", "normal-map", "flat"}};
inline const Setting bevel{.key = "height.bevel",
                           .label = "Bevel",
                           .help = "How many pixels in from the outline the surface goes on rising.",
                           .owner = Owner::Sheet,
                           .fallback = 4,
                           .low = 1,
                           .high = 64};
inline const Setting depth{.key = "height.depth",
                           .label = "Depth",
                           .help = "How many pixels the highest height stands above the lowest.",
                           .owner = Owner::Sheet,
                           .fallback = 6,
                           .low = 1,
                           .high = 64};
inline const Setting picture{.key = "height.picture",
                             .label = "Height picture",
                             .help = "A grey picture laid out like the sheet. Black is lowest and white is highest.",
                             .owner = Owner::Sheet,
                             .type = Setting::Type::File,
                             .fallback = Link{},
                             .choices = picture_endings()};
inline const Setting normal_map{
    .key = "height.normal_map",
    .label = "Normal map",
    .help = "A normal map laid out like the sheet. The slopes of painted heights are added to it.",
    .owner = Owner::Sheet,
    .type = Setting::Type::File,
    .fallback = Link{},
    .choices = picture.choices};
inline const Setting green{
    .key = "height.green",
    .label = "Green points",
    .help = "Which way a bright green pixel of the linked normal map faces: up for OpenGL and Godot, down for DirectX.",
    .owner = Owner::Sheet,
    .type = Setting::Type::Choice,
    .fallback = "up",
    .choices = {"up", "down"}};

inline const std::vector<const Setting*> settings{&source, &bevel, &depth, &picture, &normal_map, &green};

inline const LayerSpec layer{
    .key = "height",
    .label = "Height",
    .help = "How high each pixel stands, from 0 to 255. Bump and Lantern both light by its slopes.",
    .owner = Owner::Sheet,
    .cell = {1, 1},
    .values = LayerSpec::greys(225),
    .only_where_shown = true,
    .levels = true};

}  // namespace sconce::heights
