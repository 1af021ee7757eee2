#pragma once

#include "core/modes/md/hardware.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce::md::settings {

using Type = Setting::Type;

/// A light as it was when priority stopped following it.
struct Disc {
  Point centre;
  int radius = 0;
};

std::optional<std::vector<Disc>> parse_discs(std::string_view text);
std::string discs_text(std::span<const Disc> discs);

inline const Setting width{.key = "md.width",
                           .label = "Width",
                           .help = "H40 is 320 pixels and 80 sprites. H32 is 256 and 64.",
                           .fallback = 320,
                           .low = 256,
                           .high = 320,
                           .step = 64};
inline const Setting shadow{
    .key = "md.shadow",
    .label = "Shadow mode",
    .help = "Shadow/highlight, bit 3 of register 12. Without it all is normal, and operators are colours.",
    .type = Type::Switch,
    .fallback = true};
inline const Setting backdrop{.key = "md.backdrop",
                              .label = "Backdrop",
                              .help = "The colour behind both planes, as an index in CRAM.",
                              .fallback = 0,
                              .low = 0,
                              .high = cram_size - 1};
inline const Setting unpainted{
    .key = "md.unpainted",
    .label = "Unpainted",
    .help =
        "The priority of cells with no paint. Auto takes it from the art if that has any, or else follows the lights "
        "until the first stroke, which leaves discs. Foreground is plane A high and plane B low.",
    .type = Type::Choice,
    .fallback = "auto",
    .choices = {"auto", "discs", "lit", "shadow", "foreground"}};
inline const Setting discs{.key = "md.discs",
                           .label = "Discs",
                           .help = "What is lit while md.unpainted is discs. The first stroke copies the lights here.",
                           .type = Type::Text,
                           .fallback = "",
                           .grammar = {"X,Y,RADIUS for each disc, with semicolons between",
                                       [](std::string_view text) -> std::optional<std::string> {
                                         const auto parsed = parse_discs(text);
                                         return parsed ? std::optional(discs_text(*parsed)) : std::nullopt;
                                       }}};
inline const Setting window{.key = "md.window",
                            .label = "Window",
                            .help =
                                "The columns of 16 pixels and rows of 8 that the window takes from the left and top, "
                                "or if negative from the right and bottom. At 0,0 it fits its layers.",
                            .type = Type::Pair,
                            .fallback = Point{},
                            .low = -28,
                            .high = 28};
inline const Setting keep_indices{
    .key = "md.keep_indices",
    .label = "Keep indices",
    .help =
        "Indexed art with one palette line in each cell keeps its indices. Colour 0 of each line is then transparent.",
    .type = Type::Switch,
    .fallback = true};

inline const Setting plane{.key = "md.plane",
                           .label = "Plane",
                           .help = "Left automatic, the bottom layer is on plane B and the rest are on A.",
                           .owner = Owner::Layer,
                           .type = Type::Choice,
                           .fallback = "auto",
                           .choices = {"auto", "a", "b", "window"}};
inline const Setting parallax{.key = "md.parallax",
                              .label = "Parallax",
                              .help = "How far this layer's plane moves for each pixel of the camera, across and down.",
                              .owner = Owner::Layer,
                              .type = Type::Factors,
                              .fallback = Factors{},
                              .low = -8,
                              .high = 8};
inline const Setting scroll{
    .key = "md.scroll",
    .label = "Scroll",
    .help = "The pixel of this layer's plane at the screen's corner while the camera is at 0,0.",
    .owner = Owner::Layer,
    .type = Type::Pair,
    .fallback = Point{},
    .low = -longest_room,
    .high = longest_room};

inline const Setting radius{
    .key = "md.radius",
    .label = "Radius",
    .help = "How many pixels the light reaches while priority follows it. Each step of strength adds 16.",
    .owner = Owner::Light,
    .fallback = 56,
    .low = 0,
    .high = 320};

inline const Setting priority{.key = "md.priority",
                              .label = "High priority",
                              .help = "A high sprite is in front of both planes and is never shadowed.",
                              .owner = Owner::Actor,
                              .type = Type::Switch,
                              .fallback = false};
inline const Setting follows_map{
    .key = "md.follows_map",
    .label = "Follows map",
    .help = "Where the sprite priority map has a value under the actor's centre, the actor takes it.",
    .owner = Owner::Actor,
    .type = Type::Switch,
    .fallback = true};

inline const Setting glow{.key = "md.glow",
                          .label = "Never dark",
                          .help = "The sprite colour that is placed at index 14, where shadow does not darken it.",
                          .owner = Owner::Sheet,
                          .type = Type::Color,
                          .fallback = "none",
                          .choices = {"none"}};
inline const Setting line{.key = "md.line",
                          .label = "Palette line",
                          .help = "The sprite's line. On line 3, colours 14 and 15 of indexed art are the operators.",
                          .owner = Owner::Sheet,
                          .type = Type::Choice,
                          .fallback = "auto",
                          .choices = {"auto", "0", "1", "2", "3"}};

/// The values of the priority layers and the sprite priority map.
constexpr Cell high = 1;
constexpr Cell low = 2;
/// The values of `light_layer`.
constexpr Cell lit = 1;
constexpr Cell shadowed = 2;
/// The dot for a value of the operator layers.
constexpr Dot operator_dot(Cell value) { return value == 1 ? highlight_operator : shadow_operator; }

constexpr Size map_chunk{16, 16};

extern const LayerSpec light_layer;
/// By `Plane`.
extern const std::array<LayerSpec, 3> priority_layers;
extern const LayerSpec sprite_map_layer;
extern const LayerSpec room_operator_layer;
extern const LayerSpec sheet_operator_layer;

}  // namespace sconce::md::settings
