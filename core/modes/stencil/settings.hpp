#pragma once

#include "core/modes/stencil/clock.hpp"
#include "core/modes/stencil/pattern.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce::stencil::settings {

using Type = Setting::Type;

inline constexpr Setting::Grammar time_grammar{"a time from 00:00 to 23:59",
                                               [](std::string_view text) -> std::optional<std::string> {
                                                 const auto minutes = parse_time(text);
                                                 return minutes ? std::optional(time_text(*minutes)) : std::nullopt;
                                               }};

inline const Setting time{.key = "stencil.time",
                          .label = "Time",
                          .help = "The time of day at tick 0.",
                          .type = Type::Text,
                          .fallback = "23:00",
                          .grammar = time_grammar};
inline const Setting speed{.key = "stencil.speed",
                           .label = "Clock speed",
                           .help = "How many minutes pass in a second of play.",
                           .fallback = 0,
                           .low = 0,
                           .high = 240};
inline const Setting sunrise{.key = "stencil.sunrise",
                             .label = "Sunrise",
                             .help = "When the first phase of sunrise begins.",
                             .type = Type::Text,
                             .fallback = "05:30",
                             .grammar = time_grammar};
inline const Setting sunset{.key = "stencil.sunset",
                            .label = "Sunset",
                            .help = "When the first phase of sunset begins.",
                            .type = Type::Text,
                            .fallback = "20:30",
                            .grammar = time_grammar};
inline const Setting phase_minutes{.key = "stencil.phase_minutes",
                                   .label = "Phase minutes",
                                   .help = "How long each of the four phases of sunrise and of sunset lasts.",
                                   .fallback = 10,
                                   .low = 1,
                                   .high = 120};
inline const Setting torch{
    .key = "stencil.torch",
    .label = "Torch",
    .help = "The radius in tiles that the player's torch uncovers. 0 is no torch, and 3 is 37 cells.",
    .fallback = 0,
    .low = 0,
    .high = 32};
inline const Setting sight{.key = "stencil.sight",
                           .label = "Sight",
                           .help =
                               "How opaque tiles hide what is behind them: by symmetric shadowcasting, not at all, or "
                               "as in Nox Archaist or Ultima IV.",
                           .type = Type::Choice,
                           .fallback = "shadowcast",
                           .choices = {"shadowcast", "none", "nox", "ultima"}};
inline const Setting size{.key = "stencil.size",
                          .label = "View",
                          .help = "The view's columns and rows. Painted patterns stay centred on the player.",
                          .type = Type::Pair,
                          .fallback = Point{17, 11},
                          .low = 3,
                          .high = largest_side};
inline const Setting patterns{
    .key = "stencil.patterns",
    .label = "Patterns",
    .help = "The stencils of night, sunrise and sunset. Painting the standard ones makes a copy.",
    .type = Type::Reference,
    .fallback = "standard",
    .choices = {"standard"},
    .refers_to = "stencil"};
inline const Setting radius{.key = "stencil.radius",
                            .label = "Radius",
                            .help = "How many tiles the light uncovers, before its strength is added. 3 is 37 cells.",
                            .owner = Owner::Light,
                            .fallback = 3,
                            .low = 0,
                            .high = 32};
inline const Setting reverse{.key = "stencil.reverse",
                             .label = "Reverse",
                             .help = "Sunrise is sunset played backward, and its own patterns are set aside.",
                             .owner = Owner::Asset,
                             .type = Type::Switch,
                             .fallback = false,
                             .asset_kind = "stencil"};

inline const AssetKind stencil_kind{"stencil", "Stencils", [](std::string_view) { return Settings{}; }};

/// The setting that holds a phase's pattern. Day has none.
const Setting& pattern_of(int phase);

/// The values of `pattern_layer`.
constexpr Cell visible_cell = 1;
constexpr Cell dark_cell = 2;

inline const LayerSpec pattern_layer{.key = "stencil.pattern",
                                     .label = "Pattern",
                                     .help = "The stencil of the phase that the clock is in.",
                                     .values = {{"Visible", {255, 226, 150, 44}, ""}, {"Dark", {}, ""}},
                                     .two_way = true,
                                     .transient = true,
                                     .symmetric = true};

}  // namespace sconce::stencil::settings
