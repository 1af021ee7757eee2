#pragma once

#include "core/project/vocabulary.hpp"

namespace sconce::pce::settings {

using Type = Setting::Type;

inline const Setting overall{.key = "pce.overall",
                             .label = "Overall",
                             .help = "Added to every tile and sprite palette, in eighths of a hardware step.",
                             .owner = Owner::Screen,
                             .fallback = 0,
                             .low = -64,
                             .high = 64};
inline const Setting drop{.key = "pce.drop",
                          .label = "Drop",
                          .help = "How much darker each palette is than the one before. A palette spans two tiles.",
                          .owner = Owner::Screen,
                          .fallback = 3,
                          .low = 0,
                          .high = 64};
inline const Setting flicker{.key = "pce.flicker",
                             .label = "Flicker",
                             .help = "Adds one random value, from 0 to one less than this, to all palettes.",
                             .owner = Owner::Screen,
                             .fallback = 0,
                             .low = 0,
                             .high = 64};
inline const Setting flicker_hold{.key = "pce.flicker_hold",
                                  .label = "Flicker hold",
                                  .help = "How many ticks each flicker value lasts. At 1 it strobes.",
                                  .owner = Owner::Screen,
                                  .fallback = 4,
                                  .low = 1,
                                  .high = 60};
inline const Setting seed{.key = "pce.seed",
                          .label = "Flicker seed",
                          .help = "Where the flicker's random sequence starts.",
                          .owner = Owner::Screen,
                          .fallback = 1,
                          .low = 1,
                          .high = 255};
inline const Setting relief{
    .key = "pce.relief",
    .label = "Relief",
    .help = "The contrast between a sprite's blocks that face the light and those that face away.",
    .owner = Owner::Screen,
    .fallback = 8,
    .low = 0,
    .high = 64};
inline const Setting anchor{
    .key = "pce.anchor",
    .label = "Block anchor",
    .help = "Where in each block its distance to the light is measured. Only the centre is symmetric.",
    .owner = Owner::Screen,
    .type = Type::Choice,
    .fallback = "centre",
    .choices = {"centre", "corner"}};
inline const Setting falloff{
    .key = "pce.falloff",
    .label = "Falloff",
    .help = "How the distance from a tile to a light is measured: across plus down, or straight.",
    .owner = Owner::Screen,
    .type = Type::Choice,
    .fallback = "diamond",
    .choices = {"diamond", "round"}};
inline const Setting walls{.key = "pce.walls",
                           .label = "Walls",
                           .help = "How many tiles further off a light counts as, where an opaque tile is in its way.",
                           .owner = Owner::Screen,
                           .fallback = 0,
                           .low = 0,
                           .high = 32};
inline const Setting cell{.key = "pce.cell",
                          .label = "Light cell",
                          .help = "The side in pixels of the cells that each take one palette.",
                          .owner = Owner::Screen,
                          .fallback = 16,
                          .low = 8,
                          .high = 16,
                          .step = 8};
inline const Setting hud_palettes{.key = "pce.hud_palettes",
                                  .label = "HUD tiles",
                                  .help = "How many of the last tile palettes are left unlit, for a HUD.",
                                  .owner = Owner::Screen,
                                  .fallback = 0,
                                  .low = 0,
                                  .high = 8};
inline const Setting hud_sprite_palettes{
    .key = "pce.hud_sprite_palettes",
    .label = "HUD sprites",
    .help = "How many of the last sprite palettes are kept from actors, for a HUD.",
    .owner = Owner::Screen,
    .fallback = 0,
    .low = 0,
    .high = 8};
inline const Setting ramp{.key = "pce.ramp",
                          .label = "Ramp",
                          .help =
                              "How colours darken: by subtracting from each channel, evenly to the eye and keeping "
                              "their hue, or toward the colours of light and shadow.",
                          .type = Type::Choice,
                          .fallback = "subtract",
                          .choices = {"subtract", "perceptual", "tinted"}};
inline const Setting light_color{.key = "pce.light_color",
                                 .label = "Light colour",
                                 .help = "What a tinted ramp leans toward as it brightens.",
                                 .type = Type::Rgb,
                                 .fallback = "#ffb040"};
inline const Setting shadow_color{.key = "pce.shadow_color",
                                  .label = "Shadow colour",
                                  .help = "What a tinted ramp leans toward as it darkens.",
                                  .type = Type::Rgb,
                                  .fallback = "#3038a0"};
inline const Setting display{.key = "pce.display",
                             .label = "Display",
                             .help =
                                 "A palette file of 512 colours in the order of colour words, such as a composite one. "
                                 "It changes pictures only, never exported data.",
                             .type = Type::File,
                             .fallback = Link{},
                             .choices = {".pal", ".gpl", ".hex"}};
extern const Setting glowing;
extern const Setting edits;
inline const Setting keep_indices{
    .key = "pce.keep_indices",
    .label = "Keep indices",
    .help = "Indexed tiles that use only entries 0-15 keep them, though entry 0 cannot follow the light.",
    .owner = Owner::Room,
    .type = Type::Switch,
    .fallback = true};
inline const Setting spill{.key = "pce.spill",
                           .label = "Spill",
                           .help = "The light reaches the other screens of the room too.",
                           .owner = Owner::Light,
                           .type = Type::Switch,
                           .fallback = false};

inline const Setting gradient{
    .key = "pce.gradient",
    .label = "Gradient",
    .help = "The colour that is split into blocks. Left automatic, it is the main colour, outline aside.",
    .owner = Owner::Sheet,
    .type = Type::Color,
    .fallback = "auto",
    .choices = {"auto"}};
inline const Setting second_gradient{
    .key = "pce.second_gradient",
    .label = "Second gradient",
    .help = "Makes the sprite an overlaid pair: two gradients and twice the accents, for two palettes.",
    .owner = Owner::Sheet,
    .type = Type::Color,
    .fallback = "none",
    .choices = {"none"}};
inline const Setting mask{.key = "pce.mask",
                          .label = "Mask",
                          .help = "Nine blocks and 6 accents, or a weaker four blocks and 11 accents.",
                          .owner = Owner::Sheet,
                          .type = Type::Choice,
                          .fallback = "3x3",
                          .choices = {"3x3", "2x2"}};
inline const Setting column_cuts{.key = "pce.column_cuts",
                                 .label = "Column cuts",
                                 .help = "Where the 3x3 mask's columns meet, in sixteenths of the frame's width.",
                                 .owner = Owner::Sheet,
                                 .type = Type::Pair,
                                 .fallback = Point{5, 11},
                                 .low = 0,
                                 .high = 16};
inline const Setting row_cuts{.key = "pce.row_cuts",
                              .label = "Row cuts",
                              .help = "Where the 3x3 mask's rows meet, in sixteenths of the frame's height.",
                              .owner = Owner::Sheet,
                              .type = Type::Pair,
                              .fallback = Point{5, 11},
                              .low = 0,
                              .high = 16};
inline const Setting middle_cut{
    .key = "pce.middle_cut",
    .label = "2x2 cut",
    .help = "Where the 2x2 mask's blocks meet, across and down, in sixteenths of the frame.",
    .owner = Owner::Sheet,
    .type = Type::Pair,
    .fallback = Point{8, 8},
    .low = 0,
    .high = 16};
inline const Setting masked{
    .key = "pce.masked",
    .label = "Already masked",
    .help = "The art's indices are the blocks, then the accents. Art whose entries 1-9 are equal is always read so.",
    .owner = Owner::Sheet,
    .type = Type::Switch,
    .fallback = false};

/// A cell holds its palette's number plus one.
extern const LayerSpec palette_layer;
/// The same for each 8x8 character, over that.
extern const LayerSpec fine_palette_layer;
/// A cell holds its block, from 1 in reading order.
extern const LayerSpec block_layer;

}  // namespace sconce::pce::settings
